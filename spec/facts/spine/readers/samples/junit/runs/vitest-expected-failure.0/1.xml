<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="3" failures="0" errors="0" time="0.028914028">
    <testsuite name="cart.test.mjs" timestamp="2026-12-27T13:16:27.711Z" hostname="ci" tests="3" failures="0" errors="0" skipped="0" time="0.028914028">
        <testcase classname="cart.test.mjs" name="cart &gt; TC-1 adds" time="0.009739162">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-2 pays" time="0.012453171">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-3 ships" time="0.000288661">
        </testcase>
    </testsuite>
</testsuites>
