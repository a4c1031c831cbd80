<?xml version="1.0" encoding="UTF-8"?>
<robot generator="Robot 7.5b2.dev1 (Python 3.11.7 on linux)" generated="20261231 04:46:57.800" rpa="false" schemaversion="4">
<suite id="s1" name="Shop" source="/ci/shop">
<suite id="s1-s1" name="Cart" source="/ci/shop/cart.robot">
<test id="s1-s1-t1" name="Pays TC-1" line="5">
<kw name="Run Keyword And Ignore Error" library="BuiltIn">
<kw name="Fail" library="BuiltIn">
<msg timestamp="20261231 04:46:57.891" level="FAIL">ignored</msg>
<arg>ignored</arg>
<status status="FAIL" starttime="20261231 04:46:57.890" endtime="20261231 04:46:57.891"/>
</kw>
<arg>Fail</arg>
<arg>ignored</arg>
<status status="PASS" starttime="20261231 04:46:57.890" endtime="20261231 04:46:57.891"/>
</kw>
<tag>REQ-7</tag>
<status status="PASS" starttime="20261231 04:46:57.889" endtime="20261231 04:46:57.891"/>
</test>
<test id="s1-s1-t2" name="Fails" line="7">
<kw name="Should Be Equal" library="BuiltIn">
<msg timestamp="20261231 04:46:57.892" level="FAIL">2 != 3</msg>
<arg>2</arg>
<arg>3</arg>
<status status="FAIL" starttime="20261231 04:46:57.892" endtime="20261231 04:46:57.892"/>
</kw>
<tag>REQ-7</tag>
<tag>TC-2</tag>
<status status="FAIL" starttime="20261231 04:46:57.891" endtime="20261231 04:46:57.892">2 != 3</status>
</test>
<test id="s1-s1-t3" name="Skips" line="10">
<kw name="Skip" library="BuiltIn">
<msg timestamp="20261231 04:46:57.893" level="SKIP">not today</msg>
<arg>not today</arg>
<status status="SKIP" starttime="20261231 04:46:57.893" endtime="20261231 04:46:57.893"/>
</kw>
<tag>REQ-7</tag>
<tag>TC-3</tag>
<status status="SKIP" starttime="20261231 04:46:57.893" endtime="20261231 04:46:57.893">not today</status>
</test>
<test id="s1-s1-t4" name="Known Fault" line="13">
<kw name="Fail" library="BuiltIn">
<msg timestamp="20261231 04:46:57.894" level="FAIL">known</msg>
<arg>known</arg>
<status status="FAIL" starttime="20261231 04:46:57.893" endtime="20261231 04:46:57.894"/>
</kw>
<tag>REQ-7</tag>
<tag>robot:skip-on-failure</tag>
<tag>TC-4</tag>
<status status="SKIP" starttime="20261231 04:46:57.893" endtime="20261231 04:46:57.894">Failed test skipped using 'robot:skip-on-failure' tag.

Original failure:
known</status>
</test>
<test id="s1-s1-t5" name="Flaky" line="16">
<kw name="Should Be Equal" library="BuiltIn">
<msg timestamp="20261231 04:46:57.899" level="FAIL">no != yes</msg>
<arg>%{AGAIN=no}</arg>
<arg>yes</arg>
<status status="FAIL" starttime="20261231 04:46:57.895" endtime="20261231 04:46:57.900"/>
</kw>
<tag>REQ-7</tag>
<tag>TC-5</tag>
<status status="FAIL" starttime="20261231 04:46:57.894" endtime="20261231 04:46:57.900">no != yes</status>
</test>
<status status="FAIL" starttime="20261231 04:46:57.888" endtime="20261231 04:46:57.900"/>
</suite>
<suite id="s1-s2" name="Hook" source="/ci/shop/hook.robot">
<test id="s1-s2-t1" name="Passes TC-11" line="5">
<kw name="No Operation" library="BuiltIn">
<status status="PASS" starttime="20261231 04:46:57.902" endtime="20261231 04:46:57.902"/>
</kw>
<status status="PASS" starttime="20261231 04:46:57.901" endtime="20261231 04:46:57.902"/>
</test>
<kw name="Fail" library="BuiltIn" type="TEARDOWN">
<msg timestamp="20261231 04:46:57.903" level="FAIL">still open</msg>
<arg>still open</arg>
<status status="FAIL" starttime="20261231 04:46:57.902" endtime="20261231 04:46:57.905">still open</status>
</kw>
<status status="FAIL" starttime="20261231 04:46:57.900" endtime="20261231 04:46:57.905">Suite teardown failed:
still open</status>
</suite>
<suite id="s1-s3" name="Setup" source="/ci/shop/setup.robot">
<kw name="Fail" library="BuiltIn" type="SETUP">
<msg timestamp="20261231 04:46:57.909" level="FAIL">no database</msg>
<arg>no database</arg>
<status status="FAIL" starttime="20261231 04:46:57.909" endtime="20261231 04:46:57.909"/>
</kw>
<test id="s1-s3-t1" name="Waits TC-12" line="6">
<status status="FAIL" starttime="20261231 04:46:57.910" endtime="20261231 04:46:57.910">Parent suite setup failed:
no database</status>
</test>
<status status="FAIL" starttime="20261231 04:46:57.905" endtime="20261231 04:46:57.910">Suite setup failed:
no database</status>
</suite>
<status status="FAIL" starttime="20261231 04:46:57.801" endtime="20261231 04:46:57.911"/>
</suite>
<statistics>
<total>
<stat pass="1" fail="4" skip="2">All Tests</stat>
</total>
<tag>
<stat pass="1" fail="2" skip="2">REQ-7</stat>
<stat pass="0" fail="1" skip="0">TC-2</stat>
<stat pass="0" fail="0" skip="1">TC-3</stat>
<stat pass="0" fail="0" skip="1">TC-4</stat>
<stat pass="0" fail="1" skip="0">TC-5</stat>
</tag>
<suite>
<stat name="Shop" id="s1" pass="1" fail="4" skip="2">Shop</stat>
<stat name="Cart" id="s1-s1" pass="1" fail="2" skip="2">Shop.Cart</stat>
<stat name="Hook" id="s1-s2" pass="0" fail="1" skip="0">Shop.Hook</stat>
<stat name="Setup" id="s1-s3" pass="0" fail="1" skip="0">Shop.Setup</stat>
</suite>
</statistics>
<errors>
<msg timestamp="20261231 04:46:57.906" level="ERROR">Error in file '/ci/shop/setup.robot' on line 3: Importing library 'Missing' failed: ModuleNotFoundError: No module named 'Missing'</msg>
</errors>
</robot>
