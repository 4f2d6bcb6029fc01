public class HeapHog {
    public static void main(String[] arguments) {
        var blocks = new java.util.ArrayList<byte[]>();
        for (int i = 0; i < 800; i++) blocks.add(new byte[1 << 20]);
    }
}
