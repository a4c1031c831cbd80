<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<undefined name="cart">
		<testcase name="TC-1 adds" time="0.002432" classname="cart" file="/shop/cart.test.mjs"/>
	<testcase name="cart.test.mjs" time="0.586828" classname="test" file="/shop/cart.test.mjs" failure="test failed">
		<failure type="testCodeFailure" message="test failed">
[Error: test failed] { code: 'ERR_TEST_FAILURE', failureType: 'testCodeFailure', cause: 'test failed', exitCode: null, signal: 'SIGKILL' }
		</failure>
	</testcase>
	<!-- tests 2 -->
	<!-- suites 0 -->
	<!-- pass 1 -->
	<!-- fail 1 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 666.078435 -->
	</undefined>
</testsuites>
