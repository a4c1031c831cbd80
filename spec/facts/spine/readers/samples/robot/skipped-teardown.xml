<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.5b2.dev1 (Python 3.11.7 on linux)" generated="2026-12-31T04:46:49.979240" rpa="false" schemaversion="5">
<suite id="s1" name="Skipdown" source="/ci/skipdown.robot">
<test id="s1-t1" name="Passes TC-1" line="5">
<kw name="No Operation" owner="BuiltIn">
<status status="PASS" start="2026-12-31T04:46:50.177871" elapsed="0.000371"/>
</kw>
<status status="PASS" start="2026-12-31T04:46:50.177127" elapsed="0.001265"/>
</test>
<kw name="Skip" owner="BuiltIn" type="TEARDOWN">
<msg time="2026-12-31T04:46:50.179097" level="SKIP">never mind</msg>
<arg>never mind</arg>
<status status="SKIP" start="2026-12-31T04:46:50.178760" elapsed="0.012851">never mind</status>
</kw>
<status status="SKIP" start="2026-12-31T04:46:49.980554" elapsed="0.211269">Skipped in suite teardown:
never mind</status>
</suite>
<statistics>
<total>
<stat pass="0" fail="0" skip="1">All Tests</stat>
</total>
<tag>
</tag>
<suite>
<stat name="Skipdown" id="s1" pass="0" fail="0" skip="1">Skipdown</stat>
</suite>
</statistics>
<errors>
</errors>
</robot>
