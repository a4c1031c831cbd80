<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.011314" disabled="0" errors="0" tests="4" failures="0" skipped="1" timestamp="2026-12-27T13:16:58.597Z" hostname="ci">
		<testcase name="TC-4 refunds" time="0.000953" classname="cart" file="/shop/cart.test.mjs">
			<skipped type="skipped" message="true"/>
		</testcase>
		<testcase name="TC-1 adds" time="0.005822" classname="cart" file="/shop/cart.test.mjs"/>
		<testcase name="TC-2 pays" time="0.000479" classname="cart" file="/shop/cart.test.mjs"/>
		<testcase name="TC-3 ships" time="0.000180" classname="cart" file="/shop/cart.test.mjs"/>
	</testsuite>
	<!-- tests 3 -->
	<!-- suites 2 -->
	<!-- pass 3 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 461.857574 -->
</testsuites>
