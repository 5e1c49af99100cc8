#include "widgets/studio/formula_page.h"

#include "core/presets/grid.h"
#include "core/shapes/formula/formula.h"
#include "widgets/controls/controls.h"
#include "widgets/fields/number_editor.h"
#include "widgets/studio/formula_line.h"

#include <QComboBox>
#include <QFormLayout>
#include <QMenu>

namespace kamuro {
namespace {

QString angleText(double radians)
{
    const double quarters = 4 * radians / pi;
    if (radians == 0 || std::abs(quarters - std::round(quarters)) > 1e-9)
        return QString::number(radians, 'g', QLocale::FloatingPointShortest);
    return QString::number(std::round(quarters) / 4) + u'π';
}

} // namespace

FormulaPage::FormulaPage(const StudioContext& context)
    : StudioPage(context), m_coordinates(new QComboBox), m_rows(new QFormLayout),
      m_r(new FormulaLine("formulaR")), m_x(new FormulaLine("formulaX")), m_y(new FormulaLine("formulaY")),
      m_z(new FormulaLine("formulaZ")), m_from(new FormulaLine("formulaFrom")),
      m_to(new FormulaLine("formulaTo")), m_sliderRows(new QFormLayout),
      m_typing(presetEditor().document(), {m_r, m_x, m_y, m_z, m_from, m_to})
{
    m_coordinates->setObjectName("coordinates");
    m_coordinates->setAccessibleName(tr("Coordinates"));
    m_coordinates->addItem(QStringLiteral("r(θ)"), static_cast<int>(form::Coordinates::Polar));
    m_coordinates->addItem(QStringLiteral("x(t), y(t)"), static_cast<int>(form::Coordinates::Cartesian));
    filterFieldKeys(m_coordinates);
    auto* top = new QHBoxLayout;
    top->addWidget(m_coordinates);
    top->addStretch();
    top->addWidget(makeExamples());
    auto* range = new QHBoxLayout;
    for (const auto& [word, line] : {std::pair{tr("from"), m_from}, {tr("to"), m_to}}) {
        range->addWidget(makeLabel(word, "quiet"));
        range->addWidget(line, 1);
        line->setAccessibleName(word);
        line->setMinimumWidth(36);
    }
    m_rows->addRow(QStringLiteral("r ="), m_r);
    m_rows->addRow(QStringLiteral("x ="), m_x);
    m_rows->addRow(QStringLiteral("y ="), m_y);
    m_rows->addRow(QStringLiteral("z ="), m_z);
    m_z->setPlaceholderText(tr("flat"));
    m_r->setToolTip(plainTip(tr("Type θ as t or theta, and π as pi. Any other letter becomes a slider.")));
    column().addLayout(top);
    column().addLayout(m_rows);
    column().addWidget(mistakeLabel());
    column().addLayout(m_sliderRows);
    column().addLayout(range);

    m_pause.setSingleShot(true);
    m_pause.setInterval(700);
    connect(&m_pause, &QTimer::timeout, this, &FormulaPage::applyLines);
    for (FormulaLine* line : {m_r, m_x, m_y, m_z, m_from, m_to}) {
        connect(line, &QLineEdit::textEdited, this, [this, line] { followKey(*line); });
        connect(line, &QLineEdit::editingFinished, this, [this] {
            if (m_pause.isActive())
                applyLines();
        });
    }
    connect(m_coordinates, &QComboBox::activated, this, &FormulaPage::switchCoordinates);
}

QWidget* FormulaPage::makeExamples()
{
    QToolButton* button = makeButton(makeAction(this, "formulaExamples", tr("Examples")), "button");
    auto* menu = new QMenu(button);
    for (const FormulaExample& example : formulaExamples()) {
        menu->addAction(example.name, this, [this, formula = example.formula] {
            apply(tr("Use an example"), formula);
            follow();
        });
    }
    button->setMenu(menu);
    button->setPopupMode(QToolButton::InstantPopup);
    return button;
}

void FormulaPage::begin()
{
    follow();
    FormulaLine* first = m_r->isVisible() ? m_r : m_x;
    first->setFocus();
    first->selectAll();
}

void FormulaPage::switchCoordinates()
{
    auto formula = form<form::Formula>();
    formula.coordinates = static_cast<form::Coordinates>(m_coordinates->currentData().toInt());
    if (formula.x.isEmpty() && formula.y.isEmpty()) {
        formula.x = QStringLiteral("sin 3t");
        formula.y = QStringLiteral("sin 2t");
    }
    displayLines(formula);
    apply(tr("Change formula"), formula, Placing::OnGrid);
}

void FormulaPage::followKey(const FormulaLine& line)
{
    // The c and the o of a half-typed "cos" are not meant as sliders, unless the typing stops there.
    const QString key = line.text().left(line.cursorPosition()).right(1);
    if (lettersOf({.r = line.text()}).contains(key) && !lettersOf(form<form::Formula>()).contains(key))
        m_pause.start();
    else
        applyLines();
}

void FormulaPage::applyLines()
{
    m_pause.stop();
    auto formula = form<form::Formula>();
    formula.coordinates = static_cast<form::Coordinates>(m_coordinates->currentData().toInt());
    for (const auto& [line, text] :
         {std::pair{m_r, &formula.r}, {m_x, &formula.x}, {m_y, &formula.y}, {m_z, &formula.z}}) {
        if (!line->isVisible())
            continue;
        if (const std::optional<FormulaMistake> mistake = line->mistake();
            mistake && (line != m_z || !line->text().trimmed().isEmpty())) {
            showMistake(mistake->cause);
            return;
        }
        line->setModified(false);
        *text = line->text();
    }
    const Result<double> from = constantOf(m_from->text());
    const Result<double> to = constantOf(m_to->text());
    if (!from || !to) {
        showMistake(tr("The range: %1").arg((from ? to : from).error().message));
        return;
    }
    formula.from = *from;
    formula.to = *to;
    m_typing.edit([&] { apply(tr("Change formula"), formula, Placing::OnGrid); });
}

void FormulaPage::display()
{
    const auto formula = form<form::Formula>();
    if (!isApplying())
        displayLines(formula);
    displaySliders(formula);
}

void FormulaPage::displayLines(const form::Formula& formula)
{
    m_pause.stop();
    const bool polar = *formula.coordinates == form::Coordinates::Polar;
    m_coordinates->setCurrentIndex(m_coordinates->findData(static_cast<int>(*formula.coordinates)));
    for (const auto& [line, text] : {std::pair{m_r, formula.r},
                                     {m_x, formula.x},
                                     {m_y, formula.y},
                                     {m_z, formula.z},
                                     {m_from, angleText(formula.from)},
                                     {m_to, angleText(formula.to)}}) {
        if (line->text() != text)
            line->setText(text);
    }
    for (FormulaLine* line : {m_r, m_x, m_y, m_z})
        m_rows->setRowVisible(line, polar == (line == m_r));
}

void FormulaPage::displaySliders(const form::Formula& formula)
{
    const QStringList letters = lettersOf(formula);
    for (const QString& letter : letters) {
        if (m_sliders.contains(letter))
            continue;
        auto* slider = new NumberEditor(presetEditor().document(), {{-1e6, 1e6}, Unit::None, 2, {-10, 10}},
                                        false, false);
        slider->setObjectName("slider-" + letter);
        m_sliders.insert(letter, slider);
        m_sliderRows->addRow(letter + " =", slider);
        connect(slider, &FieldEditor::edited, this, [this, letter](const Value& value) {
            auto edited = form<form::Formula>();
            edited.sliders[letter] = std::get<double>(value);
            apply(tr("Change “%1”").arg(letter), edited, Placing::OnGrid);
        });
    }
    for (const auto [letter, slider] : m_sliders.asKeyValueRange()) {
        m_sliderRows->setRowVisible(slider, letters.contains(letter));
        slider->display(formula.sliders.value(letter, usualSliderValue), false);
    }
}

} // namespace kamuro
