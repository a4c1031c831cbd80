<?xml version="1.0" encoding="UTF-8"?>
<testsuites tests="3" failures="1" errors="0" time="0.578962">
	<testsuite tests="0" failures="0" time="0.000000" name="" timestamp="2026-12-27T13:17:53Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
	</testsuite>
	<testsuite tests="3" failures="0" time="0.015000" name="shop" timestamp="2026-12-27T13:17:53Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
		<testcase classname="shop" name="TestAdds" time="0.000000"></testcase>
		<testcase classname="shop" name="TestPays" time="0.000000"></testcase>
		<testcase classname="shop" name="TestShips" time="0.000000"></testcase>
	</testsuite>
	<testsuite tests="0" failures="0" time="0.000000" name="shop/b" timestamp="2026-12-27T13:17:53Z">
		<properties>
			<property name="go.version" value="go1.26.3 linux/amd64"></property>
		</properties>
		<testcase classname="" name="TestMain" time="0.000000">
			<failure message="Failed" type="">FAIL&#x9;shop/b [build failed]&#xA;</failure>
		</testcase>
	</testsuite>
</testsuites>