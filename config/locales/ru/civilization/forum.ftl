belongings-cities = **Города:** { $cities }.
belongings-units = **Отряды:** { $count ->
        [0] нет
       *[other] { $units }
    }.
belongings-technologies = **Технологии:** { $technologies }.
first-steps-on-forum = На первом ходу выберите бесплатную технологию, например: `стартовая технология: Религия`. Со второго хода стройте армию и занимайте земли.
news-more-on-forum = …и ещё { $count }.
