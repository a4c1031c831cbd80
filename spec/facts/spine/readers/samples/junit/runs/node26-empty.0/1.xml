<?xml version="1.0" encoding="utf-8"?>
<testsuites>
	<testcase name="cart.test.mjs" time="0.655221" classname="test" file="/shop/cart.test.mjs"/>
	<!-- tests 1 -->
	<!-- suites 0 -->
	<!-- pass 1 -->
	<!-- fail 0 -->
	<!-- cancelled 0 -->
	<!-- skipped 0 -->
	<!-- todo 0 -->
	<!-- duration_ms 754.845856 -->
</testsuites>
