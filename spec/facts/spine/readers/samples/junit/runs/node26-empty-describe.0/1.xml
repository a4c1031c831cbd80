<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testsuite name="cart" time="0.005812" disabled="0" errors="0" tests="4" failures="0" skipped="0" timestamp="2026-12-27T13:16:56.736Z" hostname="ci">
		<testcase name="TC-4 refunds" time="0.000668" classname="cart" file="/shop/cart.test.mjs"/>
		<testcase name="TC-1 adds" time="0.000864" classname="cart" file="/shop/cart.test.mjs"/>
		<testcase name="TC-2 pays" time="0.000557" classname="cart" file="/shop/cart.test.mjs"/>
		<testcase name="TC-3 ships" time="0.000211" classname="cart" file="/shop/cart.test.mjs"/>
	</testsuite>
	<!-- tests 3 -->
	<!-- suites 2 -->
	<!-- pass 3 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 549.477924 -->
</testsuites>
