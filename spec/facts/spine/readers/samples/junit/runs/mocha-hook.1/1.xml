<testsuite name="Mocha Tests" tests="3" failures="0" errors="1" skipped="-1" timestamp="Sun, 27 Dec 2026 13:16:46 GMT" time="0.015">
<testcase classname="cart" name="TC-1 adds" file="/shop/cart.test.cjs" time="0.001"/>
<testcase classname="cart" name="TC-2 pays" file="/shop/cart.test.cjs" time="0.001"/>
<testcase classname="cart" name="TC-3 ships" file="/shop/cart.test.cjs" time="0"/>
<testcase classname="cart" name="&#x22;after all&#x22; hook for &#x22;TC-3 ships&#x22;" file="/shop/cart.test.cjs" time="0"><failure>no database
Error: no database
    at process.processImmediate (node:internal/timers:483:21)</failure></testcase>
</testsuite>
