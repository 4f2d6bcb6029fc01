import java.io.*;
import java.math.*;
import java.util.*;
import java.util.stream.*;

/** Uses what contest programs mostly do. */
public class Usual {
    public static void main(String[] arguments) throws IOException {
        Scanner in = new Scanner(System.in);
        int n = in.nextInt();
        double x = in.nextDouble();
        List<String> words = new ArrayList<>(Arrays.asList((in.nextLine() + " b-c " + n).trim().split("\\s+|-")));
        words.sort(Comparator.comparing(String::length).thenComparing(Comparator.reverseOrder()));
        Map<String, Integer> counts = new TreeMap<>(Map.of("a", 1));
        words.forEach(word -> counts.merge(word, 1, Integer::sum));
        int[] sizes = words.stream().filter(word -> word.matches("[a-z]+")).mapToInt(String::length).sorted().toArray();
        Arrays.sort(sizes);
        new StreamTokenizer(new BufferedReader(new InputStreamReader(System.in))).nextToken();
        PrintWriter out = new PrintWriter(new BufferedWriter(new OutputStreamWriter(System.out)));
        out.printf("%d %.2f %s%n", n, x, new BigDecimal(new BigInteger(new StringTokenizer("7").nextToken())));
        out.println(Stream.of(new PriorityQueue<>(words), new ArrayDeque<>(words), new LinkedList<>(words), new HashSet<>(words))
            .map(Object::toString).collect(Collectors.joining(String.join(",", new TreeSet<>(counts.keySet())))));
        out.close();
    }
}
