<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="3" failures="0" errors="0" time="0.060996716">
    <testsuite name="cart.test.mjs" timestamp="2026-12-27T13:16:20.905Z" hostname="ci" tests="3" failures="0" errors="0" skipped="0" time="0.060996716">
        <testcase classname="cart.test.mjs" name="cart &gt; TC-1 adds" time="0.004765867">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-2 pays" time="0.050307062">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-3 ships" time="0.000397936">
        </testcase>
    </testsuite>
</testsuites>
