<?xml version="1.0" encoding="utf-8" standalone="no"?>
<!--This file represents the results of running a test suite-->
<test-results name="/ci/Shop.dll" total="1" errors="0" failures="0" not-run="0" inconclusive="0" ignored="0" skipped="0" invalid="0" date="2026-12-31" time="04:46:00">
  <culture-info current-culture="" current-uiculture="" />
  <test-suite type="Assembly" name="/ci/Shop.dll" executed="True" result="Failure" success="False" time="0.030" asserts="0">
    <results>
      <test-suite type="Namespace" name="Shop" executed="True" result="Failure" success="False" time="0.026" asserts="0">
        <results>
          <test-suite type="TestFixture" name="Hook" executed="True" result="Failure" success="False" time="0.024" asserts="0">
            <results>
              <test-case name="Shop.Hook.Passes" executed="True" result="Success" success="True" time="0.010" asserts="0">
                <properties>
                  <property name="TestId" value="TC-11" />
                </properties>
              </test-case>
            </results>
          </test-suite>
        </results>
      </test-suite>
    </results>
  </test-suite>
</test-results>