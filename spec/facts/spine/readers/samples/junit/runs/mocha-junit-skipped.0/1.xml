<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Mocha Tests" time="0.006" tests="3" failures="0" skipped="1">
  <testsuite name="Root Suite" timestamp="2026-12-27T13:18:28" tests="0" time="0.000" failures="0">
  </testsuite>
  <testsuite name="cart" timestamp="2026-12-27T13:18:28" tests="3" file="/shop/cart.test.cjs" time="0.001" failures="0">
    <testcase name="cart TC-1 adds" time="0.000" classname="TC-1 adds">
    </testcase>
    <testcase name="cart TC-3 ships" time="0.000" classname="TC-3 ships">
    </testcase>
  </testsuite>
</testsuites>