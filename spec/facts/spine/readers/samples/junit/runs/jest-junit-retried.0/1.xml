<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="3" failures="0" errors="0" time="0.384">
  <testsuite name="cart" errors="0" failures="0" skipped="0" timestamp="2026-12-27T13:17:22" time="0.303" tests="3">
    <testcase classname="cart TC-1 adds" name="cart TC-1 adds" time="0.008">
    </testcase>
    <testcase classname="cart TC-2 pays" name="cart TC-2 pays" time="0.027">
    </testcase>
    <testcase classname="cart TC-3 ships" name="cart TC-3 ships" time="0.001">
    </testcase>
  </testsuite>
</testsuites>