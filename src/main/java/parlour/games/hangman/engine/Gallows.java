package parlour.games.hangman.engine;

import java.util.List;

final class Gallows {

    static final Drawing DRAWING = new Drawing(
            """
              +---+
              |   |
              |   O
              |  /|\\
              |  / \\
              |
            =========
            """,
            """
              12222
              1   3
              1   4
              1  657
              1  8 9
              1
            000000000
            """,
            List.of(
                    "<path d='M25 180h150' stroke='#7a5230' stroke-width='6'/>",
                    "<path d='M55 180V22' stroke='#7a5230' stroke-width='6'/>",
                    "<path d='M55 22h75M55 50l28-28' stroke='#7a5230' stroke-width='6'/>",
                    "<path d='M130 24v22' stroke='#a8793f'/>",
                    "<circle cx='130' cy='62' r='16' fill='#fff'/>",
                    "<path d='M130 78v46'/>",
                    "<path d='M130 90l-22 20'/>",
                    "<path d='M130 90l22 20'/>",
                    "<path d='M130 124l-18 32'/>",
                    "<path d='M130 124l18 32'/>"));

    private Gallows() {}
}
