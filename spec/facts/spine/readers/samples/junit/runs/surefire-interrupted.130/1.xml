<?xml version="1.0" encoding="UTF-8"?>
<testsuite xmlns:xsi="http://www.w3.org/2001/XMLSchema-instance" xsi:noNamespaceSchemaLocation="https://maven.apache.org/surefire/maven-surefire-plugin/xsd/surefire-test-report.xsd" name="AddTest" time="0.056" tests="1" errors="0" skipped="0" failures="0">
  <properties>
    <property name="surefire.test.class.path" value="/shop/target/test-classes:/shop/target/classes:/tools/m2/junit/junit/4.x/junit-4.x.jar:/tools/m2/org/hamcrest/hamcrest/debian/hamcrest-debian.jar:"/>
    <property name="java.version" value="17.0.15"/>
  </properties>
  <testcase name="adds" classname="AddTest" time="0.004"/>
</testsuite>