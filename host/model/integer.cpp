#include "model/integer.hpp"

#include <gmpxx.h>

namespace cluegrid::model {

struct Integer::Big {
    mpz_class value;

    static mpz_class of(const Integer& integer) {
        return integer.big_ ? integer.big_->value : mpz_class(static_cast<long>(integer.small_));
    }

    static Integer shrink(mpz_class value) {
        if (value.fits_slong_p()) {
            return value.get_si();
        }
        Integer integer;
        integer.big_ = std::make_shared<const Big>(Big{std::move(value)});
        return integer;
    }
};

Integer Integer::from_digits(const std::string& digits) { return Big::shrink(mpz_class(digits, 10)); }

std::string Integer::digits() const { return Big::of(*this).get_str(); }

Integer Integer::wide(Step step, const Integer& a, const Integer& b) {
    switch (step) {
    case Step::add: return Big::shrink(Big::of(a) + Big::of(b));
    case Step::subtract: return Big::shrink(Big::of(a) - Big::of(b));
    case Step::multiply: return Big::shrink(Big::of(a) * Big::of(b));
    case Step::divide: break;
    }
    return Big::shrink(Big::of(a) / Big::of(b));
}

int Integer::compare_wide(const Integer& a, const Integer& b) { return cmp(Big::of(a), Big::of(b)); }

} // namespace cluegrid::model
