<?xml version="1.0" encoding="utf-8" standalone="no"?>
<!--This file represents the results of running a test suite-->
<test-results name="/ci/Shop.dll" total="9" errors="0" failures="3" not-run="2" inconclusive="2" ignored="1" skipped="0" invalid="1" date="2026-12-31" time="04:46:00">
  <culture-info current-culture="" current-uiculture="" />
  <test-suite type="Assembly" name="/ci/Shop.dll" executed="True" result="Failure" success="False" time="0.144" asserts="0">
    <results>
      <test-suite type="Namespace" name="Shop" executed="True" result="Failure" success="False" time="0.134" asserts="0">
        <results>
          <test-suite type="TestFixture" name="Cart" executed="True" result="Failure" success="False" time="0.117" asserts="0">
            <properties>
              <property name="Requirement" value="REQ-7" />
            </properties>
            <results>
              <test-case name="Shop.Cart.Fails" executed="True" result="Failure" success="False" time="0.041" asserts="1">
                <properties>
                  <property name="TestId" value="TC-2" />
                </properties>
                <failure>
                  <message><![CDATA[  Expected: 2
  But was:  3
]]></message>
                </failure>
              </test-case>
              <test-case name="Shop.Cart.Invalid" executed="False" result="NotRunnable">
                <reason>
                  <message><![CDATA[No arguments were provided]]></message>
                </reason>
              </test-case>
              <test-case name="Shop.Cart.Pays" executed="True" result="Success" success="True" time="0.000" asserts="0">
                <categories>
                  <category name="TC_1" />
                </categories>
              </test-case>
              <test-suite type="ParameterizedTest" name="Rows" executed="True" result="Failure" success="False" time="0.010" asserts="0">
                <properties>
                  <property name="TestId" value="TC-6" />
                </properties>
                <results>
                  <test-case name="Shop.Cart.Rows(1.5d)" executed="True" result="Success" success="True" time="0.001" asserts="1" />
                  <test-case name="Shop.Cart.Rows(2.5d)" executed="True" result="Failure" success="False" time="0.001" asserts="1">
                    <failure>
                      <message><![CDATA[  Expected: less than 2.0d
  But was:  2.5d
]]></message>
                    </failure>
                  </test-case>
                </results>
              </test-suite>
              <test-case name="Shop.Cart.Skips" description="TC-3 skips" executed="False" result="Ignored">
                <reason>
                  <message><![CDATA[not today]]></message>
                </reason>
              </test-case>
              <test-case name="Shop.Cart.Unsure" executed="True" result="Inconclusive" success="False" time="0.000" asserts="0">
                <properties>
                  <property name="TestId" value="TC-4" />
                </properties>
                <reason>
                  <message><![CDATA[no data]]></message>
                </reason>
              </test-case>
            </results>
          </test-suite>
          <test-suite type="TestFixture" name="Hook" executed="True" result="Failure" success="False" time="0.001" asserts="0">
            <results>
              <test-case name="Shop.Hook.Passes" executed="True" result="Success" success="True" time="0.000" asserts="0">
                <properties>
                  <property name="TestId" value="TC-11" />
                </properties>
              </test-case>
            </results>
          </test-suite>
          <test-suite type="TestFixture" name="Setup" executed="True" result="Error" success="False" time="0.001" asserts="0">
            <failure>
              <message><![CDATA[SetUp : System.Exception : no database]]></message>
            </failure>
            <results>
              <test-case name="Shop.Setup.Waits" executed="True" result="Failure" success="False" time="0.000" asserts="0">
                <properties>
                  <property name="TestId" value="TC-12" />
                </properties>
                <failure>
                  <message><![CDATA[TestFixtureSetUp failed in Setup]]></message>
                  <stack-trace />
                </failure>
              </test-case>
            </results>
          </test-suite>
          <test-suite type="TestFixture" name="Theories" executed="True" result="Success" success="True" time="0.002" asserts="0">
            <results>
              <test-suite type="Theory" name="Positive" executed="True" result="Success" success="True" time="0.001" asserts="0">
                <properties>
                  <property name="TestId" value="TC-13" />
                </properties>
                <results>
                  <test-case name="Shop.Theories.Positive(1)" executed="True" result="Success" success="True" time="0.000" asserts="0" />
                  <test-case name="Shop.Theories.Positive(-1)" executed="True" result="Inconclusive" success="False" time="0.000" asserts="0">
                    <reason>
                      <message><![CDATA[  Expected: True
  But was:  False
]]></message>
                    </reason>
                  </test-case>
                </results>
              </test-suite>
            </results>
          </test-suite>
        </results>
      </test-suite>
    </results>
  </test-suite>
</test-results>