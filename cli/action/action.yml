name: bgstm
description: With `run`, captures a command. Without, gates on the captures of every job.

inputs:
  run:
    description: The command to capture, which bash reads
  name:
    description: What its check is called; by default its first two words
  reports:
    description: Paths or globs of the reports that it must write, one a line
  properties:
    description: What it runs on, as a YAML or JSON mapping; by default the cell of the matrix
    default: ${{ toJSON(matrix) }}
  allow-failure:
    description: Keeps the job green when the command fails, so that the gate alone judges its capture
    default: 'false'
  since:
    description: The ref that the gate compares with; by default a pull request's base, or else what the project says
    default: ${{ github.base_ref && format('origin/{0}', github.base_ref) || github.event.merge_group.base_sha }}
  working-directory:
    description: Where the command or the gate runs
    default: .
  token:
    description: Lets the gate read the jobs, artifacts and releases of this repository
    default: ${{ github.token }}

runs:
  using: composite
  steps:
    - name: Find or build bgstm
      id: bgstm
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      run: |
        home=$(node -p "try { path.dirname(require.resolve('bgstm/package.json')) } catch { '' }")
        if [ -z "$home" ]; then
          cd "$GITHUB_ACTION_PATH/../.."
          home=$(node -p 'process.cwd()')
          if [ ! -f dist/cli/action/main.js ]; then
            npm ci --include=dev --ignore-scripts
            npm run build
          fi
        fi
        if [ ! -f "$home/dist/cli/action/main.js" ]; then
          echo '::error::The bgstm that this project has installed is too old for the Action. Install 0.2.0 or later.'
          exit 3
        fi
        echo "main=$home/dist/cli/action/main.js" >> "$GITHUB_OUTPUT"

    - name: Capture
      id: capture
      if: inputs.run != ''
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BGSTM_MAIN: ${{ steps.bgstm.outputs.main }}
        BGSTM_RUN: ${{ inputs.run }}
        BGSTM_NAME: ${{ inputs.name }}
        BGSTM_REPORTS: ${{ inputs.reports }}
        BGSTM_PROPERTIES: ${{ inputs.properties }}
        BGSTM_ALLOW_FAILURE: ${{ inputs.allow-failure }}
      run: node "$BGSTM_MAIN" github-capture

    - name: Upload the capture
      if: always() && steps.capture.outputs.artifact != ''
      uses: actions/upload-artifact@v4
      with:
        name: ${{ steps.capture.outputs.artifact }}
        path: ${{ steps.capture.outputs.records }}
        include-hidden-files: true
        if-no-files-found: error

    - name: Gate
      if: inputs.run == ''
      shell: bash
      working-directory: ${{ inputs.working-directory }}
      env:
        BGSTM_MAIN: ${{ steps.bgstm.outputs.main }}
        BGSTM_SINCE: ${{ inputs.since }}
        GH_TOKEN: ${{ inputs.token }}
      run: node "$BGSTM_MAIN" github-gate
