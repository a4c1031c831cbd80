<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="3" failures="1" errors="0" time="0.470917">
	<testsuite tests="3" failures="0" time="0.004000" name="shop" timestamp="2026-12-27T13:17:54Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
		<testcase classname="" name="TestMain" time="0.000000">
			<failure message="Failed" type="">PASS&#xA;FAIL&#x9;shop&#x9;0.004s&#xA;</failure>
		</testcase>
		<testcase classname="shop" name="TestAdds" time="0.000000"></testcase>
		<testcase classname="shop" name="TestPays" time="0.000000"></testcase>
		<testcase classname="shop" name="TestShips" time="0.000000"></testcase>
	</testsuite>
</testsuites>