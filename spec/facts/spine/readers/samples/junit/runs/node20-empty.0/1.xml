<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.008837" disabled="0" errors="0" tests="3" failures="0" skipped="3" hostname="ci">
		<testcase name="TC-1 adds" time="0.005809" classname="test">
			<skipped type="skipped" message="test name does not match pattern"/>
		</testcase>
		<testcase name="TC-2 pays" time="0.000332" classname="test">
			<skipped type="skipped" message="test name does not match pattern"/>
		</testcase>
		<testcase name="TC-3 ships" time="0.000274" classname="test">
			<skipped type="skipped" message="test name does not match pattern"/>
		</testcase>
	</testsuite>
	<!-- tests 3 -->
	<!-- suites 1 -->
	<!-- pass 0 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 3 -->
	<!-- todo 0 -->
	<!-- duration_ms 708.275069 -->
</testsuites>
