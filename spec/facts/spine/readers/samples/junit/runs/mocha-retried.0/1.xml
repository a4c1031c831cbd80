<testsuite name="Mocha Tests" tests="3" failures="0" errors="0" skipped="0" timestamp="Sun, 27 Dec 2026 13:16:41 GMT" time="0.005">
<testcase classname="cart" name="TC-1 adds" file="/shop/cart.test.cjs" time="0"/>
<testcase classname="cart" name="TC-2 pays" file="/shop/cart.test.cjs" time="0"/>
<testcase classname="cart" name="TC-3 ships" file="/shop/cart.test.cjs" time="0"/>
</testsuite>
