<?xml version="1.0" encoding="UTF-8" ?>
<testsuites name="vitest tests" tests="3" failures="1" errors="0" time="0.021785691">
    <testsuite name="cart.test.mjs" timestamp="2026-12-27T13:16:29.404Z" hostname="ci" tests="3" failures="1" errors="0" skipped="0" time="0.021785691">
        <testcase classname="cart.test.mjs" name="cart &gt; TC-1 adds" time="0.001826144">
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-2 pays" time="0.013217364">
            <failure message="total is 3
not 4" type="Error">
Error: total is 3
not 4
 ❯ cart.test.mjs:5:32
            </failure>
        </testcase>
        <testcase classname="cart.test.mjs" name="cart &gt; TC-3 ships" time="0">
        </testcase>
    </testsuite>
</testsuites>
