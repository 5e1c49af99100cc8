#include "widgets/dialogs/summary_dialog.h"

#include "core/base/limits.h"
#include "core/cuesheet/export/totals.h"
#include "core/shapes/formula/typed_number.h"
#include "core/text/time_text.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QLabel>
#include <QLineEdit>
#include <QPushButton>
#include <QSpinBox>
#include <QTabWidget>
#include <QTableWidget>

namespace kamuro {
namespace {

QTableWidget* makeSummaryTable(const char* name, const QString& title)
{
    auto* table = new QTableWidget;
    table->setObjectName(name);
    table->setAccessibleName(title);
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::ResizeToContents);
    table->horizontalHeader()->setMinimumSectionSize(9 * theme::letterWidth(table->font()));
    table->verticalHeader()->hide();
    table->verticalHeader()->setMinimumSectionSize(0);
    table->verticalHeader()->setDefaultSectionSize(table->fontMetrics().height() + 8);
    table->setSelectionMode(QAbstractItemView::SingleSelection);
    table->setEditTriggers(QAbstractItemView::AllEditTriggers);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    return table;
}

/// The first row is the headings, and the last the sums.
void fillTable(QTableWidget& table, const QList<QStringList>& rows)
{
    table.setRowCount(static_cast<int>(rows.size()) - 1);
    table.setColumnCount(static_cast<int>(rows.first().size()));
    table.setHorizontalHeaderLabels(rows.first());
    table.horizontalHeader()->setSectionResizeMode(0, QHeaderView::Stretch);
    QFont bold = table.font();
    bold.setBold(true);
    for (int row = 0; row < table.rowCount(); ++row) {
        for (int column = 0; column < table.columnCount(); ++column) {
            auto* item = new QTableWidgetItem(rows[row + 1].value(column));
            item->setFlags(Qt::ItemIsEnabled);
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            item->setFont(row == table.rowCount() - 1 ? bold : table.font());
            table.setItem(row, column, item);
        }
    }
}

class SummaryDialog : public QDialog {
public:
    SummaryDialog(QWidget* parent, Document& document) : QDialog(parent), m_document(document)
    {
        setWindowTitle(Tr::tr("Summary"));
        m_tabs->addTab(m_calibers, m_calibers->accessibleName());
        m_tabs->addTab(m_sections, m_sections->accessibleName());
        auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
        connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
        connect(buttons->addButton(Tr::tr("Copy the table"), QDialogButtonBox::ActionRole),
                &QPushButton::clicked, this, &SummaryDialog::copy);
        m_note->setWordWrap(true);
        auto* column = new QVBoxLayout(this);
        column->setContentsMargins(16, 14, 16, 14);
        column->setSpacing(10);
        column->addWidget(m_heading);
        column->addWidget(m_tabs, 1);
        column->addLayout(makeQuestions());
        column->addWidget(m_note);
        column->addWidget(buttons);
        buttons->button(QDialogButtonBox::Close)->setDefault(true);
        // Queued, as the table is filled anew.
        connect(m_calibers, &QTableWidget::itemChanged, this, [this](const QTableWidgetItem* item) {
            QMetaObject::invokeMethod(
                this, [this, row = item->row(), text = item->text()] { setPrice(row, text); },
                Qt::QueuedConnection);
        });
        refresh();
        resize(QSize(112 * theme::letterWidth(font()), 500).boundedTo(roomForDialog(parent)));
    }

private:
    static constexpr int priceColumn = 1;

    QLayout* makeQuestions()
    {
        m_over->setObjectName("shellsOver");
        m_over->setAccessibleName(Tr::tr("Shells over"));
        m_over->setRange(0, static_cast<int>(calibers.max));
        m_over->setSuffix(unitSuffix(Unit::Millimetres));
        m_over->setValue(100);
        m_overCount->setObjectName("shellsOverCount");
        connect(m_over, &QSpinBox::valueChanged, this, &SummaryDialog::refresh);
        auto* currency = new QLineEdit(m_document.show().settings.currency);
        currency->setObjectName("currency");
        currency->setAccessibleName(Tr::tr("Currency"));
        currency->setMaxLength(limits::nameLength);
        currency->setFixedWidth(9 * theme::letterWidth(font()));
        connect(currency, &QLineEdit::editingFinished, this, [this, currency] {
            Show next = m_document.show();
            next.settings.currency = currency->text().simplified();
            m_document.apply(Tr::tr("Change prices"), next);
            refresh();
        });
        auto* row = new QHBoxLayout;
        row->addWidget(makeLabel(m_over->accessibleName()));
        row->addWidget(m_over);
        row->addWidget(m_overCount, 1);
        row->addWidget(makeLabel(currency->accessibleName()));
        row->addWidget(currency);
        return row;
    }

    void setPrice(int row, const QString& text)
    {
        const double caliber = std::next(m_totals.byCaliber.begin(), row)->first;
        const Result<TypedNumber> typed = typedNumber(text, Unit::None);
        const bool isPrice = typed && typed->number >= 0 && typed->number <= limits::price;
        const bool isCleared = text.trimmed().isEmpty();
        Show next = m_document.show();
        next.prices.removeIf([caliber](const CaliberPrice& listed) { return listed.caliber == caliber; });
        if (isPrice && !isCleared)
            next.prices.append({caliber, typed->number});
        if (isPrice || isCleared)
            m_document.apply(Tr::tr("Change prices"), next);
        refresh();
        if (!isPrice && !isCleared)
            m_note->setText(Tr::tr("“%1” is no price.").arg(text));
    }

    void refresh()
    {
        const Show& show = m_document.show();
        m_totals = totalsOf(m_document.schedule());
        const QString shots = Tr::tr("%Ln shot(s) in %1", nullptr, static_cast<int>(m_totals.all.shots))
                                  .arg(timeText(m_document.schedule().duration(), 0));
        m_heading->setText(m_totals.hasCost()
                               ? shots + " · " + moneyText(m_totals.all.cost, show.settings.currency)
                               : shots);
        m_overCount->setText(QLocale().toString(m_totals.shellsOver(m_over->value())));
        m_note->setText(m_totals.hasCost() && m_totals.all.unpricedCues > 0
                            ? Tr::tr("%n cue(s) have no price yet, and are not in the cost.", nullptr,
                                     static_cast<int>(m_totals.all.unpricedCues))
                            : Tr::tr("Patterns are written out, and each shot of a cake counts. A price "
                                     "holds for smaller calibres too, until they have their own."));
        QList<QStringList> rows = summaryTable(m_totals, show.settings.currency);
        for (QStringList& row : rows)
            row.insert(priceColumn, &row == &rows.first() ? Tr::tr("Price of a shot") : QString());
        const QSignalBlocker quiet(m_calibers);
        fillTable(*m_calibers, rows);
        for (int row = 0; const auto& [caliber, count] : m_totals.byCaliber) {
            QTableWidgetItem& item = *m_calibers->item(row++, priceColumn);
            const std::optional<double> price = priceOfShot(show.prices, caliber);
            item.setFlags(Qt::ItemIsEnabled | Qt::ItemIsSelectable | Qt::ItemIsEditable);
            item.setText(price ? moneyText(*price, {}) : QString());
            item.setBackground(theme::line);
            item.setForeground(std::ranges::count(show.prices, caliber, &CaliberPrice::caliber) > 0
                                   ? theme::text
                                   : theme::quiet);
        }
        fillTable(*m_sections, sectionTable(m_totals, show.settings.currency));
    }

    void copy() const
    {
        const QString& currency = m_document.show().settings.currency;
        QString text;
        for (const QStringList& row :
             (m_tabs->currentWidget() == m_calibers ? summaryTable : sectionTable)(m_totals, currency)) {
            // A spreadsheet must not take a section's name for a formula.
            const bool isFormula =
                QStringView(u"=+-@").contains(row.first().left(1)) && !row.first().isEmpty();
            text += (isFormula ? "'" : "") + row.join(u'\t') + u'\n';
        }
        QGuiApplication::clipboard()->setText(text);
    }

    Document& m_document;
    Totals m_totals;
    QLabel* m_heading = makeLabel({}, "heading");
    QTabWidget* m_tabs = new QTabWidget;
    QTableWidget* m_calibers = makeSummaryTable("totals", Tr::tr("By calibre"));
    QTableWidget* m_sections = makeSummaryTable("sectionTotals", Tr::tr("By section"));
    QSpinBox* m_over = new QSpinBox;
    QLabel* m_overCount = makeLabel();
    QLabel* m_note = makeLabel({}, "quiet");
};

} // namespace

void showSummary(QWidget* parent, Document& document)
{
    SummaryDialog(parent, document).exec();
}

} // namespace kamuro
