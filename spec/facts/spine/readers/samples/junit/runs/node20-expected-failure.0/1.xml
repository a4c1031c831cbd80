<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.017205" disabled="0" errors="0" tests="3" failures="1" skipped="1" hostname="ci">
		<testcase name="TC-1 adds" time="0.010615" classname="test"/>
		<testcase name="TC-2 pays" time="0.002508" classname="test" failure="total is 3not 4">
			<skipped type="todo" message="true"/>
			<failure type="testCodeFailure" message="total is 3not 4">
[Error [ERR_TEST_FAILURE]: total is 3
not 4] {
  code: 'ERR_TEST_FAILURE',
  failureType: 'testCodeFailure',
  cause: Error: total is 3
  not 4
}
			</failure>
		</testcase>
		<testcase name="TC-3 ships" time="0.000340" classname="test"/>
	</testsuite>
	<!-- tests 3 -->
	<!-- suites 1 -->
	<!-- pass 2 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 1 -->
	<!-- duration_ms 684.937849 -->
</testsuites>
