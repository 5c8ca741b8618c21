"""What stands on the board.

A look is a file in assets/figures and its name in `LOOKS`. The file is 128 units square; a drawing may spill 16 past
the sides, and a standing one 30 past the top. It has four groups: `front` (facing east) and `back` (north), with the
feet at 64,114, and `above` (facing north) and `fallen`, which are centred.

The <svg> may have `data-height` (from the feet to the bar, 108), `data-scale` (1), `data-portrait` (a view box,
30 3 64 64), `data-gait` (legs, beast, slither or hover) and `data-stuff` (flesh, metal, bone or spirit). It or a view
may have `data-head` and `data-chest`, where wounds and signs go, as x, y and a scale (64 31 1 and 62 65 1).

A group such as <g data-limb="arm" data-joint="76 54"> turns about its joint, scaled by `data-swing`. The limbs are leg,
other-leg, arm (swung over), shaft (thrust ahead), head, wing and tail.

A shape with `data-part="left arm"` goes when that part is lost: commas separate alternatives, and `+` joins parts that
must all be lost. `data-stump="x y turn scale"` places its stump. On the <svg>, `data-drop` is how far it sinks with no
legs or lift, and then with no feet, and `data-build` names its body diagram, a group in assets/diagrams.svg.

With `data-long`, a look lies along 4 x 2 cells whose middle is 0,0, and may reach 160 units from there (standing, 200
up and 120 down). A cell is 100 units wide from the corner, and 75 from above. `data-crown="x y"` on `front` and `back`
places the bar, and `fallen` is a side view with the head to the right.

<use href="parts.svg#legs-front"/> brings in a group of any file. #8fc0ff, #3a8eff and #24509a become the tones of the
side's colour. pygame draws no text, clip path, mask or filter, and needs gradient coordinates as percentages.
"""
