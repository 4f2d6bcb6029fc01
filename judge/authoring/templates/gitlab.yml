verify-problems:
  image: debian:12
  variables:
    # judge's static tarball, or a .git address to build it from.
    JUDGE_URL: "{url}"
  before_script:
    - |
      apt-get update
      apt-get install --yes --no-install-recommends ca-certificates curl git g++ python3 default-jdk-headless nodejs rustc
    - |
      case "$JUDGE_URL" in
        *.git)
          git clone --depth 1 "$JUDGE_URL" /opt/judge
          /opt/judge/scripts/judge --version
          cp /opt/judge/build/bin/judge /usr/local/bin/judge ;;
        *)
          curl --fail --location --retry 3 --output /tmp/judge.tar.gz "$JUDGE_URL"
          tar --extract --file /tmp/judge.tar.gz --directory /usr/local --strip-components 1 ;;
      esac
  script:
    - judge verify --format junit > verify.xml
  artifacts:
    when: always
    reports:
      junit: verify.xml
