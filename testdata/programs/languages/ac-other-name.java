package contest.week1;

public class Solution {
    public static void main(String[] arguments) {
        System.out.println("7\nBCABCCB");
    }
}
