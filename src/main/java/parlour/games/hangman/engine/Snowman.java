package parlour.games.hangman.engine;

import java.util.List;

final class Snowman {

    static final Drawing DRAWING = new Drawing(
            """
            *    _n_   *
                (o.o)
             \\-(  :  )-/
              (   :   )
            ~~~~~~~~~~~~
            """,
            """
            1    999   1
                45554
             773  6  388
              2   6   2
            000000000000
            """,
            List.of(
                    "<path d='M20 182h160' stroke='#7f9db8'/>",
                    "<path d='M30 36h.1M168 30h.1M22 130h.1M178 140h.1M52 62h.1M150 58h.1' stroke='#7f9db8'"
                            + " stroke-width='7'/>",
                    "<ellipse cx='100' cy='152' rx='40' ry='29' fill='#fff'/>",
                    "<ellipse cx='100' cy='108' rx='30' ry='25' fill='#fff'/>",
                    "<circle cx='100' cy='66' r='21' fill='#fff'/>",
                    "<path d='M92 62h.1M108 62h.1' stroke-width='5'/><path d='M100 70l11 3' stroke='#d9640a'/>",
                    "<path d='M100 103h.1M100 117h.1M100 150h.1' stroke-width='6'/>",
                    "<path d='M70 104L42 88m10 6l-2-13' stroke='#7a5230'/>",
                    "<path d='M130 104l28-16m-10 6l2-13' stroke='#7a5230'/>",
                    "<path d='M78 47h44M87 47V24h26v23z' fill='#27323d'/>"));

    private Snowman() {}
}
