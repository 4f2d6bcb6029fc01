#!/bin/sh
# Archives the classes that javac and a usual program load. The argument is the JDK's bin folder.
set -e
"$1/javac" -J-Xmx256m -J-XX:-UsePerfData -J-XX:DumpLoadedClassList=javac.list -d . .judge/Usual.java
echo "1 2.5 a" | "$1/java" -Xmx256m -XX:-UsePerfData -XX:DumpLoadedClassList=java.list -cp . Usual
for name in java javac; do
    grep -v Usual "$name.list" >classes.list
    "$1/java" -Xmx256m -XX:-UsePerfData -Xshare:dump -XX:SharedClassListFile=classes.list -XX:SharedArchiveFile="$name.jsa"
done
