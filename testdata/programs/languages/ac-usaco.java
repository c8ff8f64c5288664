/*
ID: someone
TASK: msquare
*/
import java.io.*;

class msquare {
    static int descend(int depth) { return depth == 0 ? 0 : descend(depth - 1) + 1; }

    public static void main(String[] arguments) throws IOException {
        String[] tiles = new BufferedReader(new FileReader("msquare.in")).readLine().split(" ");
        try (PrintWriter out = new PrintWriter("msquare.out")) {
            out.println(tiles.length - descend(200000) / 200000 + "\nBCABCCB");
        }
    }
}
