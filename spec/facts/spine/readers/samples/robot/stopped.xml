<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.5b2.dev1 (Python 3.11.7 on linux)" generated="2026-12-31T04:46:51.886735" rpa="false" schemaversion="5">
<suite id="s1" name="Slow" source="/ci/slow.robot">
<test id="s1-t1" name="First TC-1" line="2">
<kw name="No Operation" owner="BuiltIn">
<status status="PASS" start="2026-12-31T04:46:52.054759" elapsed="0.004797"/>
</kw>
<status status="PASS" start="2026-12-31T04:46:52.053649" elapsed="0.006272"/>
</test>
<test id="s1-t2" name="Slow TC-2" line="4">
<kw name="Sleep" owner="BuiltIn">
<arg>60</arg>
<status status="FAIL" start="2026-12-31T04:46:52.060576" elapsed="1.391148">Execution terminated by signal</status>
</kw>
<status status="FAIL" start="2026-12-31T04:46:52.060123" elapsed="1.392112">Execution terminated by signal</status>
</test>
<test id="s1-t3" name="Last TC-3" line="6">
<tag>robot:exit</tag>
<status status="FAIL" start="2026-12-31T04:46:53.452499" elapsed="0.000614">Test execution stopped due to a fatal error.</status>
</test>
<status status="FAIL" start="2026-12-31T04:46:51.892305" elapsed="1.561432"/>
</suite>
<statistics>
<total>
<stat pass="1" fail="2" skip="0">All Tests</stat>
</total>
<tag>
<stat info="combined" combined="NOT robot:exit" pass="1" fail="1" skip="0">NOT robot:exit</stat>
</tag>
<suite>
<stat name="Slow" id="s1" pass="1" fail="2" skip="0">Slow</stat>
</suite>
</statistics>
<errors>
</errors>
</robot>
