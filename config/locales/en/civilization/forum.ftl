belongings-cities = **Cities:** { $cities }.
belongings-units = **Units:** { $count ->
        [0] none
       *[other] { $units }
    }.
belongings-technologies = **Technologies:** { $technologies }.
first-steps-on-forum = In turn 1, choose a free technology, as in `start with religion`. From turn 2, build an army and move it out to take land.
news-more-on-forum = …and { $count } more.
