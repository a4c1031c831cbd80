<testsuite name="Mocha Tests" tests="0" failures="0" errors="0" skipped="0" timestamp="Sun, 27 Dec 2026 13:16:42 GMT" time="0">
</testsuite>
