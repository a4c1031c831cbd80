<?xml version="1.0" ?>
<!DOCTYPE coverage SYSTEM "http://cobertura.sourceforge.net/xml/coverage-04.dtd">
<coverage lines-valid="11" lines-covered="8" line-rate="0.7272" branches-valid="4" branches-covered="3" branch-rate="0.75" timestamp="1798379612970" complexity="0" version="0.1">
  <sources>
    <source>/build/shop</source>
  </sources>
  <packages>
    <package name="js" line-rate="1" branch-rate="1">
      <classes>
        <class name="run.js" filename="run.js" line-rate="1" branch-rate="1">
          <methods>
          </methods>
          <lines>
            <line number="1" hits="1" branch="true" condition-coverage="100% (1/1)"/>
          </lines>
        </class>
      </classes>
    </package>
    <package name="js.src" line-rate="0.7" branch-rate="0.6666">
      <classes>
        <class name="pay.js" filename="src/pay.js" line-rate="0.7" branch-rate="0.6666">
          <methods>
            <method name="fee" hits="1" signature="()V">
              <lines>
                <line number="2" hits="1"/>
              </lines>
            </method>
          </methods>
          <lines>
            <line number="1" hits="1" branch="true" condition-coverage="100% (1/1)"/>
            <line number="2" hits="1" branch="true" condition-coverage="100% (1/1)"/>
            <line number="3" hits="1" branch="true" condition-coverage="0% (0/1)"/>
            <line number="4" hits="0" branch="false"/>
            <line number="5" hits="0" branch="false"/>
            <line number="6" hits="0" branch="false"/>
            <line number="7" hits="1" branch="false"/>
            <line number="8" hits="1" branch="false"/>
            <line number="9" hits="1" branch="false"/>
            <line number="10" hits="1" branch="false"/>
          </lines>
        </class>
      </classes>
    </package>
  </packages>
</coverage>
