<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="4" failures="0" errors="0" time="0.004873248">
    <testsuite name="b.test.mjs" timestamp="2026-12-27T13:16:37.838Z" hostname="ci" tests="1" failures="0" errors="0" skipped="0" time="0.004873248">
        <testcase classname="b.test.mjs" name="TC-4 refunds" time="0.002523562">
        </testcase>
    </testsuite>
    <testsuite name="cart.test.mjs" timestamp="2026-12-27T13:16:37.841Z" hostname="ci" tests="3" failures="0" errors="0" skipped="0" time="0">
        <testcase classname="cart.test.mjs" name="cart &gt; TC-1 adds" time="0.002737654">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-2 pays" time="0">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-3 ships" time="0">
        </testcase>
    </testsuite>
</testsuites>
