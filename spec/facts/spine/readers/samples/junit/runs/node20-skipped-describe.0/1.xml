<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.008941" disabled="0" errors="0" tests="4" failures="0" skipped="1" hostname="ci">
		<testcase name="TC-4 refunds" time="0.000653" classname="test">
			<skipped type="skipped" message="true"/>
		</testcase>
		<testcase name="TC-1 adds" time="0.000928" classname="test"/>
		<testcase name="TC-2 pays" time="0.000425" classname="test"/>
		<testcase name="TC-3 ships" time="0.000248" classname="test"/>
	</testsuite>
	<!-- tests 3 -->
	<!-- suites 2 -->
	<!-- pass 3 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 568.134498 -->
</testsuites>
