<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.017701" disabled="0" errors="0" tests="3" failures="1" skipped="1" timestamp="2026-12-27T13:16:52.727Z" hostname="ci">
		<testcase name="TC-1 adds" time="0.001557" classname="cart" file="/shop/cart.test.mjs"/>
		<testcase name="TC-2 pays" time="0.001149" classname="cart" file="/shop/cart.test.mjs" failure="total is 3&#10;not 4">
			<skipped type="todo" message="true"/>
			<failure type="testCodeFailure" message="total is 3&#10;not 4">
[Error [ERR_TEST_FAILURE]: total is 3
not 4] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: Error: total is 3
  not 4
}
			</failure>
		</testcase>
		<testcase name="TC-3 ships" time="0.005346" classname="cart" file="/shop/cart.test.mjs"/>
	</testsuite>
	<!-- tests 3 -->
	<!-- suites 1 -->
	<!-- pass 2 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 1 -->
	<!-- duration_ms 571.783059 -->
</testsuites>
