<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="TestSuite" time="0.923" tests="2" errors="0" skipped="0" failures="0">
  <properties>
    <property name="surefire.test.class.path" value="/shop/target/test-classes:/shop/target/classes:/tools/m2/org/testng/testng/debian/testng-debian.jar:/tools/m2/org/beanshell/bsh/debian/bsh-debian.jar:/tools/m2/com/beust/jcommander/debian/jcommander-debian.jar:"/>
    <property name="java.version" value="17.0.15"/>
  </properties>
  <testcase name="adds" classname="AddTest" time="0.023"/>
  <testcase name="ships" classname="PayTest" time="0"/>
</testsuite>