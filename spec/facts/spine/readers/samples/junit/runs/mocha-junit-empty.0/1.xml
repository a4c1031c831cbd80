<?xml version="1.0" encoding="UTF-8"?>
<testsuites name="Mocha Tests" time="0.000" tests="0" failures="0">
</testsuites>