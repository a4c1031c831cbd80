<?xml version="1.0" ?>
<!DOCTYPE coverage SYSTEM "http://cobertura.sourceforge.net/xml/coverage-04.dtd">
<coverage lines-valid="4" lines-covered="3" line-rate="0.75" branches-valid="2" branches-covered="1" branch-rate="0.5" timestamp="1798379615131" complexity="0" version="0.1">
  <sources>
    <source>/build/shop</source>
  </sources>
  <packages>
    <package name="main" line-rate="0.75" branch-rate="0.5">
      <classes>
        <class name="pay.js" filename="src/pay.js" line-rate="0.75" branch-rate="0.5">
          <methods>
            <method name="fee" hits="1" signature="()V">
              <lines>
                <line number="2" hits="1"/>
              </lines>
            </method>
          </methods>
          <lines>
            <line number="3" hits="1" branch="true" condition-coverage="50% (1/2)"/>
            <line number="5" hits="0" branch="false"/>
            <line number="8" hits="1" branch="false"/>
            <line number="10" hits="1" branch="false"/>
          </lines>
        </class>
      </classes>
    </package>
  </packages>
</coverage>
