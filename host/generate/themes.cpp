#include "generate/themes.hpp"

namespace cluegrid::generator {

// clang-format off
std::span<const Theme> themes() {
    static constexpr auto all = std::to_array<Theme>({
        {"street", "The street", "{0} people live in a row of houses, numbered 1 to {1} from left to right.",
         {"house", "lives in house {}", "does not live in house {}", {}},
         "lives somewhere to the left of", "lives directly to the left of", "lives next door to",
         "There is exactly one house between {0} and {1}", "There are exactly {2} houses between {0} and {1}"},
        {"race", "The race", "{0} people finished a race in places 1 to {1}, with no ties.",
         {"place", "finished in place {}", "did not finish in place {}", {}},
         "finished somewhere ahead of", "finished directly ahead of", "finished directly ahead of or directly behind",
         "Exactly one runner finished between {0} and {1}", "Exactly {2} runners finished between {0} and {1}"},
        {"tower", "The tower", "{0} people live in a tower, on floors 1 to {1} from the bottom up.",
         {"floor", "lives on floor {}", "does not live on floor {}", {}},
         "lives somewhere below", "lives directly below", "lives directly above or directly below",
         "There is exactly one floor between {0} and {1}", "There are exactly {2} floors between {0} and {1}"},
    });
    return all;
}

std::span<const Trait> traits() {
    static constexpr auto all = std::to_array<Trait>({
        {"name", "is {}", "is not {}", {"Ada", "Bruno", "Chen", "Dara", "Emil", "Farah", "Goran", "Hana", "Ivo", "Jonas",
                                        "Kemi", "Luis", "Mira", "Noor", "Otto"}},
        {"pet", "keeps a {}", "does not keep a {}", {"canary", "cat", "dog", "ferret", "gecko", "gerbil", "goat", "hamster",
                                                     "hedgehog", "newt", "parrot", "pony", "rabbit", "snake", "tortoise"}},
        {"drink", "drinks {}", "does not drink {}", {"beer", "cider", "cocoa", "coffee", "cola", "juice", "kefir", "kombucha",
                                                     "lemonade", "milk", "port", "sherry", "tea", "water", "wine"}},
        {"job", "works as a {}", "does not work as a {}", {"baker", "barber", "chemist", "dentist", "farmer", "florist", "judge",
                                                           "librarian", "mechanic", "nurse", "pilot", "plumber", "tailor",
                                                           "teacher", "vet"}},
        {"color", "wears {}", "does not wear {}", {"beige", "black", "blue", "brown", "crimson", "green", "indigo", "khaki",
                                                   "maroon", "navy", "pink", "purple", "teal", "white", "yellow"}},
        {"instrument", "plays the {}", "does not play the {}", {"accordion", "banjo", "bassoon", "cello", "clarinet", "flute",
                                                                "guitar", "harp", "oboe", "organ", "piano", "sitar", "trumpet",
                                                                "tuba", "violin"}},
        {"hometown", "comes from {}", "does not come from {}", {"Accra", "Bergen", "Cairo", "Dublin", "Hanoi", "Izmir", "Kyoto",
                                                                "Lima", "Lyon", "Madrid", "Nairobi", "Perth", "Quito", "Riga",
                                                                "Seoul"}},
        {"sport", "coaches {}", "does not coach {}", {"archery", "badminton", "baseball", "boxing", "cricket", "fencing", "golf",
                                                      "hockey", "judo", "karate", "netball", "rowing", "rugby", "squash",
                                                      "tennis"}},
        {"flower", "grows {}", "does not grow {}", {"asters", "begonias", "crocuses", "daffodils", "dahlias", "daisies",
                                                    "geraniums", "irises", "lilies", "orchids", "pansies", "peonies", "poppies",
                                                    "roses", "tulips"}},
        {"language", "studies {}", "does not study {}", {"Arabic", "Basque", "Czech", "Danish", "Finnish", "French", "Greek",
                                                         "Hindi", "Italian", "Korean", "Latin", "Swahili", "Thai", "Welsh",
                                                         "Zulu"}},
        {"dish", "cooks {}", "does not cook {}", {"chili", "couscous", "curry", "dumplings", "falafel", "gnocchi", "goulash",
                                                  "lasagna", "noodles", "paella", "pancakes", "pizza", "risotto", "soup",
                                                  "tacos"}},
        {"collection", "collects {}", "does not collect {}", {"badges", "buttons", "clocks", "coins", "comics", "dolls", "fossils",
                                                              "keys", "maps", "marbles", "postcards", "records", "shells",
                                                              "spoons", "stamps"}},
        {"vehicle", "owns a {}", "does not own a {}", {"bicycle", "bus", "canoe", "glider", "jeep", "kayak", "limousine", "moped",
                                                       "scooter", "sled", "taxi", "tractor", "truck", "van", "yacht"}},
        {"fruit", "sells {}", "does not sell {}", {"apples", "apricots", "bananas", "cherries", "figs", "grapes", "kiwis", "limes",
                                                   "mangoes", "melons", "olives", "papayas", "peaches", "pears", "plums"}},
        {"game", "enjoys {}", "does not enjoy {}", {"backgammon", "billiards", "bingo", "bridge", "canasta", "charades", "chess",
                                                    "cribbage", "darts", "dominoes", "mahjong", "poker", "rummy", "solitaire",
                                                    "whist"}},
    });
    return all;
}
// clang-format on

} // namespace cluegrid::generator
