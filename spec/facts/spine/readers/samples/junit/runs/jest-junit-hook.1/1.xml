<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="jest tests" tests="3" failures="0" errors="0" time="0.464">
  <testsuite name="cart" errors="0" failures="0" skipped="0" timestamp="2026-12-27T13:17:30" time="0.36" tests="3">
    <testcase classname="cart TC-1 adds" name="cart TC-1 adds" time="0.003">
    </testcase>
    <testcase classname="cart TC-2 pays" name="cart TC-2 pays" time="0">
    </testcase>
    <testcase classname="cart TC-3 ships" name="cart TC-3 ships" time="0.002">
    </testcase>
    <testcase classname=" Test execution failure: could be caused by test hooks like &apos;afterAll&apos;." name=" Test execution failure: could be caused by test hooks like &apos;afterAll&apos;." time="0">
      <failure>{&quot;message&quot;:&quot;&quot;,&quot;stack&quot;:&quot;Error: no database\n    at Object.&lt;anonymous&gt; (/shop/cart.test.js:3:18)\n    at Promise.finally.completed (/tools/node_modules/jest-circus/build/jestAdapterInit.js:1834:28)\n    at new Promise (&lt;anonymous&gt;)\n    at callAsyncCircusFn (/tools/node_modules/jest-circus/build/jestAdapterInit.js:1774:10)\n    at _callCircusHook (/tools/node_modules/jest-circus/build/jestAdapterInit.js:1136:40)\n    at _runTestsForDescribeBlockOnce (/tools/node_modules/jest-circus/build/jestAdapterInit.js:1039:7)\n    at _runTestsForDescribeBlock (/tools/node_modules/jest-circus/build/jestAdapterInit.js:824:5)\n    at _runTestsForDescribeBlockOnce (/tools/node_modules/jest-circus/build/jestAdapterInit.js:1003:11)\n    at _runTestsForDescribeBlock (/tools/node_modules/jest-circus/build/jestAdapterInit.js:824:5)\n    at run (/tools/node_modules/jest-circus/build/jestAdapterInit.js:789:3)\n    at runAndTransformResultsToJestFormat (/tools/node_modules/jest-circus/build/jestAdapterInit.js:2300:21)\n    at jestAdapter (/tools/node_modules/jest-circus/build/runner.js:111:19)\n    at runTestInternal (/tools/node_modules/jest-runner/build/index.js:247:16)\n    at runTest (/tools/node_modules/jest-runner/build/index.js:315:7)&quot;}</failure>
    </testcase>
  </testsuite>
</testsuites>