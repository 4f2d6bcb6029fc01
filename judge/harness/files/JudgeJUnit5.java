import java.util.Arrays;
import java.util.List;
import org.junit.jupiter.engine.JupiterTestEngine;
import org.junit.platform.engine.FilterResult;
import org.junit.platform.engine.TestExecutionResult;
import org.junit.platform.engine.UniqueId;
import org.junit.platform.engine.discovery.DiscoverySelectors;
import org.junit.platform.launcher.Launcher;
import org.junit.platform.launcher.PostDiscoveryFilter;
import org.junit.platform.launcher.TestExecutionListener;
import org.junit.platform.launcher.TestIdentifier;
import org.junit.platform.launcher.TestPlan;
import org.junit.platform.launcher.core.LauncherConfig;
import org.junit.platform.launcher.core.LauncherDiscoveryRequestBuilder;
import org.junit.platform.launcher.core.LauncherFactory;

/** The arguments are the class of tests, and the names of the tests to run, or none for all. */
final class JudgeJUnit5 implements TestExecutionListener {
    private static String testClass;

    public static void main(String[] arguments) {
        testClass = arguments[0];
        List<String> names = Arrays.asList(arguments).subList(1, arguments.length);
        Launcher launcher = LauncherFactory.create(LauncherConfig.builder().enableTestEngineAutoRegistration(false)
            .enableTestExecutionListenerAutoRegistration(false).addTestEngines(new JupiterTestEngine()).build());
        LauncherDiscoveryRequestBuilder request =
            LauncherDiscoveryRequestBuilder.request().selectors(DiscoverySelectors.selectClass(testClass));
        if (names.stream().anyMatch(name -> name.endsWith("]"))) {
            request = byUniqueId(launcher.discover(request.build()), names);
        } else if (!names.isEmpty()) {
            request.filters((PostDiscoveryFilter) test -> FilterResult.includedIf(names.contains(nameOf(test.getUniqueId()))));
        }
        // With several tests at once, a crash could not be traced to one.
        request.configurationParameter("junit.jupiter.execution.parallel.enabled", "false");
        launcher.execute(request.build(), new JudgeJUnit5());
        JudgeRecords.finish();
    }

    /** The runs of a parameterized test exist only once it has started, so no filter can choose among them. */
    private static LauncherDiscoveryRequestBuilder byUniqueId(TestPlan plan, List<String> names) {
        LauncherDiscoveryRequestBuilder request = LauncherDiscoveryRequestBuilder.request();
        for (TestIdentifier test : plan.getDescendants(plan.getRoots().iterator().next())) {
            UniqueId id = UniqueId.parse(test.getUniqueId());
            String own = nameOf(id);
            for (String name : names) {
                if (name.startsWith(own + "[") && id.getLastSegment().getType().equals("test-template")) {
                    String number = name.substring(own.length() + 1, name.length() - 1);
                    request.selectors(DiscoverySelectors.selectUniqueId(id.append("test-template-invocation", "#" + number)));
                } else if (name.equals(own) || name.startsWith(own + "[")) {
                    request.selectors(DiscoverySelectors.selectUniqueId(id));
                }
            }
        }
        return request;
    }

    /** Such as StackTest.pops or StackTest.grows[2]. */
    private static String nameOf(UniqueId id) {
        StringBuilder name = new StringBuilder();
        for (UniqueId.Segment segment : id.getSegments().subList(1, id.getSegments().size())) {
            String part = segment.getValue().split("[(]")[0];
            if (part.startsWith("#")) {
                name.append('[').append(part.substring(1)).append(']');
            } else {
                name.append(name.length() == 0 ? "" : ".").append(part.substring(part.lastIndexOf('.') + 1));
            }
        }
        return name.toString();
    }

    private static String nameOf(TestIdentifier test) {
        return nameOf(UniqueId.parse(test.getUniqueId()));
    }

    @Override
    public void executionStarted(TestIdentifier test) {
        if (test.isTest()) {
            JudgeRecords.record("started", nameOf(test), "", "", null);
        }
    }

    @Override
    public void executionSkipped(TestIdentifier test, String reason) {
        JudgeRecords.record("skipped", nameOf(test), reason, "", null);
    }

    @Override
    public void executionFinished(TestIdentifier test, TestExecutionResult result) {
        if (result.getStatus() == TestExecutionResult.Status.FAILED) {
            JudgeRecords.recordFailure(test.isTest() ? nameOf(test) : "", result.getThrowable().get(), testClass);
        } else if (test.isTest()) {
            boolean passed = result.getStatus() == TestExecutionResult.Status.SUCCESSFUL;
            JudgeRecords.record(passed ? "passed" : "skipped", nameOf(test), "", "", null);
        }
    }
}
