-- One row for each loan. `origination` and `performance` have text columns f1, f2, ..., by position.
-- A month is counted from the first payment month, which is month 1. The file's own loan age is not
-- used, because it restarts when a loan is modified.
WITH loans AS (
    SELECT
        trim(f20) AS loan_id,
        month_number(f2) AS first_month,
        number(f1, 9999) AS credit_score,
        CASE trim(f3) WHEN 'Y' THEN 'yes' WHEN 'N' THEN 'no' END AS first_time_buyer,
        number(f7, 99) AS units,
        CASE trim(f8) WHEN 'P' THEN 'primary' WHEN 'I' THEN 'investment' WHEN 'S' THEN 'second home' END
            AS occupancy,
        number(f10, 999) AS debt_to_income,
        number(f11, -1) AS balance,
        number(f12, 999) AS loan_to_value,
        number(f13, -1) AS rate,
        CASE trim(f14) WHEN 'R' THEN 'retail' WHEN 'B' THEN 'broker' WHEN 'C' THEN 'correspondent'
            WHEN 'T' THEN 'third party' END AS channel,
        trim(f17) AS state,
        CASE trim(f18) WHEN 'SF' THEN 'single family' WHEN 'PU' THEN 'planned unit' WHEN 'CO' THEN 'condominium'
            WHEN 'CP' THEN 'co-op' WHEN 'MH' THEN 'manufactured' END AS property,
        CASE trim(f21) WHEN 'P' THEN 'purchase' WHEN 'C' THEN 'cash-out refinance'
            WHEN 'N' THEN 'other refinance' WHEN 'R' THEN 'other refinance' END AS purpose,
        number(f22, -1) AS term,
        -- Until 2018 the file says only whether there was more than one borrower.
        CASE WHEN number(f23, 99) = 1 THEN 'one' WHEN number(f23, 99) > 1 THEN 'several' END AS borrowers,
        CASE trim(relief_refinance) WHEN 'Y' THEN 'yes' ELSE 'no' END AS relief_refinance
    FROM origination
),
months AS (
    SELECT
        trim(f1) AS loan_id,
        month_number(f2) AS month,
        try_cast(trim(f4) AS INTEGER) >= 3 AS late,
        -- Repossessed, sold at foreclosure, sold short or charged off.
        trim(f4) = 'RA' OR trim(f9) IN ('02', '03', '09') AS liquidated,
        trim(f9) <> '' AS ended,
        -- A payment deferral, a disaster, or a borrower assistance plan.
        trim(f25) IN ('Y', 'C', 'P') OR trim(f29) = 'Y' OR trim(f30) IN ('F', 'R', 'T') AS relieved
    FROM performance
),
histories AS (
    SELECT
        loan_id,
        max(month) AS last_month,
        min(month) FILTER (late OR liquidated) AS serious_month,
        min(month) FILTER (relieved) AS relief_month,
        bool_or(liquidated) IS TRUE AS liquidated,
        bool_or(ended) IS TRUE AS ended
    FROM months
    GROUP BY loan_id
),
followed AS (
    SELECT
        *,
        first_month + $horizon - 1 AS closing_month,
        max(last_month) OVER () AS file_end,
        (serious_month <= closing_month) IS TRUE AS serious
    FROM loans LEFT JOIN histories USING (loan_id)
),
judged AS (
    SELECT
        *,
        CASE
            -- Where the file ends before a month's loans have run their course, keeping only those
            -- that already fell behind would inflate the rate.
            WHEN bool_or(closing_month > file_end AND last_month = file_end AND NOT ended AND NOT serious)
                OVER (PARTITION BY first_month) THEN 'too recent'
            WHEN serious OR last_month >= closing_month THEN 'complete'
            WHEN ended THEN 'left early'
            ELSE 'history incomplete'
        END AS follow_up
    FROM followed
)
SELECT
    * EXCLUDE (
        first_month, last_month, serious_month, relief_month, closing_month, file_end, serious, liquidated, ended
    ),
    median(rate) OVER (PARTITION BY first_month) AS market_rate,
    CASE WHEN follow_up = 'complete' THEN serious::DOUBLE END AS serious_delinquency,
    CASE WHEN follow_up = 'complete'
        THEN (serious AND (liquidated OR (relief_month <= serious_month) IS NOT TRUE))::DOUBLE
    END AS unrelieved_delinquency
FROM judged
ORDER BY loan_id
