<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="3" failures="0" errors="1" time="0.717">
  <testsuite name="cart" errors="0" failures="0" skipped="0" timestamp="2026-12-27T13:17:37" time="0.277" tests="3">
    <testcase classname="cart TC-1 adds" name="cart TC-1 adds" time="0.003" file="cart.test.js">
    </testcase>
    <testcase classname="cart TC-2 pays" name="cart TC-2 pays" time="0.001" file="cart.test.js">
    </testcase>
    <testcase classname="cart TC-3 ships" name="cart TC-3 ships" time="0" file="cart.test.js">
    </testcase>
  </testsuite>
  <testsuite name="bcart.test.js" errors="1" failures="0" skipped="0" timestamp="1970-01-01T00:00:00" time="0" tests="0">
    <testcase classname="Test suite failed to run" name="bcart.test.js" time="0" file="bcart.test.js">
      <error>  ● Test suite failed to run

    no module

    &gt; 1 | throw new Error(&apos;no module&apos;)
        |       ^
</error>
    </testcase>
    <testcase classname="Test suite failed to run" name="bcart.test.js" time="0" file="bcart.test.js">
      <failure>{}</failure>
    </testcase>
  </testsuite>
</testsuites>