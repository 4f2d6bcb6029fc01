name: Verify the problems
on: [push, pull_request]

permissions:
  contents: read

jobs:
  verify:
    runs-on: ubuntu-latest
    container: debian:12
    env:
      # judge's static tarball, or a .git address to build it from.
      JUDGE_URL: "{url}"
    steps:
      - name: Install the languages
        run: |
          apt-get update
          apt-get install --yes --no-install-recommends ca-certificates curl git g++ python3 default-jdk-headless nodejs rustc
      - name: Get judge
        run: |
          case "$JUDGE_URL" in
            *.git)
              git clone --depth 1 "$JUDGE_URL" /opt/judge
              /opt/judge/scripts/judge --version
              cp /opt/judge/build/bin/judge /usr/local/bin/judge ;;
            *)
              curl --fail --location --retry 3 --output /tmp/judge.tar.gz "$JUDGE_URL"
              tar --extract --file /tmp/judge.tar.gz --directory /usr/local --strip-components 1 ;;
          esac
      - uses: actions/checkout@v4
      - run: judge verify
