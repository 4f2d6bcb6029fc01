import java.util.Arrays;
import java.util.List;
import org.junit.runner.Description;
import org.junit.runner.JUnitCore;
import org.junit.runner.Request;
import org.junit.runner.manipulation.Filter;
import org.junit.runner.notification.Failure;
import org.junit.runner.notification.RunListener;

/** The arguments are the class of tests, and the names of the tests to run, or none for all. */
final class JudgeJUnit4 extends RunListener {
    private static String testClass;

    public static void main(String[] arguments) throws ClassNotFoundException {
        testClass = arguments[0];
        List<String> names = Arrays.asList(arguments).subList(1, arguments.length);
        Filter wanted = new Filter() {
            @Override
            public boolean shouldRun(Description test) {
                return names.isEmpty() || names.contains(nameOf(test)) || test.getChildren().stream().anyMatch(this::shouldRun);
            }

            @Override
            public String describe() {
                return "the chosen tests";
            }
        };
        JUnitCore core = new JUnitCore();
        core.addListener(new JudgeJUnit4());
        core.run(Request.aClass(Class.forName(testClass)).filterWith(wanted));
        JudgeRecords.finish();
    }

    /** Empty for the set-up of a class. */
    private static String nameOf(Description test) {
        String owner = test.getClassName();
        return test.getMethodName() == null ? "" : owner.substring(owner.lastIndexOf('.') + 1) + "." + test.getMethodName();
    }

    @Override
    public void testStarted(Description test) {
        JudgeRecords.record("started", nameOf(test), "", "", null);
    }

    /** It follows a failure too, which then still counts. */
    @Override
    public void testFinished(Description test) {
        JudgeRecords.record("passed", nameOf(test), "", "", null);
    }

    @Override
    public void testFailure(Failure failure) {
        JudgeRecords.recordFailure(nameOf(failure.getDescription()), failure.getException(), testClass);
    }

    @Override
    public void testAssumptionFailure(Failure failure) {
        testIgnored(failure.getDescription());
    }

    @Override
    public void testIgnored(Description test) {
        JudgeRecords.record("skipped", nameOf(test), "", "", null);
    }
}
