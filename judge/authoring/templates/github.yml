name: Verify the problems
on: [push, pull_request]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      # The judge program built for Debian 12, or a .git address to build it from.
      JUDGE_URL: "{url}"
    steps:
      - name: Install the languages and libraries
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates curl git g++ python3 default-jdk-headless \
            nodejs rustc libarchive13 libfmt9 libpugixml1v5 libseccomp2 libssl3 libuchardet0 libyaml-cpp0.7
      - name: Get judge
        run: |
          case "$JUDGE_URL" in
            *.git)
              git clone --depth 1 "$JUDGE_URL" /opt/judge
              /opt/judge/scripts/judge --version
              cp /opt/judge/build/bin/judge /usr/local/bin/judge ;;
            *)
              curl --fail --location --retry 3 --output /usr/local/bin/judge "$JUDGE_URL"
              chmod +x /usr/local/bin/judge ;;
          esac
      - uses: actions/checkout@v4
      - run: judge verify
