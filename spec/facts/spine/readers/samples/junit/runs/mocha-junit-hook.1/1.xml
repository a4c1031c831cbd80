<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Mocha Tests" time="0.009" tests="3" failures="1">
  <testsuite name="Root Suite" timestamp="2026-12-27T13:18:28" tests="0" time="0.000" failures="0">
  </testsuite>
  <testsuite name="cart" timestamp="2026-12-27T13:18:28" tests="3" file="/shop/cart.test.cjs" time="0.008" failures="1">
    <testcase name="cart TC-1 adds" time="0.001" classname="TC-1 adds">
    </testcase>
    <testcase name="cart TC-2 pays" time="0.001" classname="TC-2 pays">
    </testcase>
    <testcase name="cart TC-3 ships" time="0.000" classname="TC-3 ships">
    </testcase>
    <testcase name="cart &quot;after all&quot; hook for &quot;TC-3 ships&quot;" time="0.000" classname="&quot;after all&quot; hook for &quot;TC-3 ships&quot;">
      <failure message="no database" type="Error"><![CDATA[Error: no database
    at Context.<anonymous> (cart.test.cjs:3:18)
    at process.processImmediate (node:internal/timers:483:21)]]></failure>
    </testcase>
  </testsuite>
</testsuites>