#include "widgets/dialogs/summary_dialog.h"

#include "core/base/tr.h"
#include "core/cuesheet/export/totals.h"
#include "core/text/time_text.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include <QBoxLayout>
#include <QClipboard>
#include <QDialog>
#include <QDialogButtonBox>
#include <QGuiApplication>
#include <QHeaderView>
#include <QPushButton>
#include <QTableWidget>

namespace kamuro {
namespace {

/// The first row is the headings, and the last the sums.
QTableWidget* makeSummaryTable(const QList<QStringList>& rows)
{
    constexpr int mostInView = 14;
    auto* table = new QTableWidget(static_cast<int>(rows.size()) - 1, static_cast<int>(rows.first().size()));
    table->setObjectName("totals");
    table->setAccessibleName(Tr::tr("Summary"));
    table->setHorizontalHeaderLabels(rows.first());
    table->horizontalHeader()->setDefaultAlignment(Qt::AlignRight | Qt::AlignVCenter);
    table->verticalHeader()->hide();
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->setShowGrid(false);
    QFont bold = table->font();
    bold.setBold(true);
    for (int row = 0; row < table->rowCount(); ++row) {
        for (int column = 0; column < table->columnCount(); ++column) {
            auto* item = new QTableWidgetItem(rows[row + 1][column]);
            item->setTextAlignment(Qt::AlignRight | Qt::AlignVCenter);
            if (row == table->rowCount() - 1 || column == table->columnCount() - 2)
                item->setFont(bold);
            table->setItem(row, column, item);
        }
    }
    const int rowHeight = table->fontMetrics().height() + 8;
    table->verticalHeader()->setMinimumSectionSize(0);
    table->verticalHeader()->setDefaultSectionSize(rowHeight);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->setMinimumSize(table->columnCount() * 13 * theme::letterWidth(table->font()),
                          table->horizontalHeader()->sizeHint().height() +
                              std::min(table->rowCount(), mostInView) * rowHeight + 6);
    table->setSizePolicy(QSizePolicy::Expanding, QSizePolicy::Ignored);
    return table;
}

} // namespace

void showSummary(QWidget* parent, const Schedule& schedule)
{
    const Totals totals = totalsOf(schedule);
    const QList<QStringList> rows = summaryTable(totals);
    QDialog dialog(parent);
    dialog.setWindowTitle(Tr::tr("Summary"));
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    QObject::connect(buttons, &QDialogButtonBox::rejected, &dialog, &QDialog::reject);
    QObject::connect(buttons->addButton(Tr::tr("Copy the table"), QDialogButtonBox::ActionRole),
                     &QPushButton::clicked, &dialog, [&] {
                         QString text;
                         for (const QStringList& row : rows)
                             text += row.join(u'\t') + u'\n';
                         QGuiApplication::clipboard()->setText(text);
                     });
    auto* column = new QVBoxLayout(&dialog);
    column->setContentsMargins(16, 14, 16, 14);
    column->setSpacing(12);
    column->addWidget(makeLabel(Tr::tr("%n shot(s) in %1", nullptr, static_cast<int>(totals.all.shots))
                                    .arg(timeText(schedule.duration(), 0)),
                                "heading"));
    column->addWidget(makeSummaryTable(rows), 1);
    column->addWidget(
        makeLabel(Tr::tr("Patterns are written out, and each shot of a cake counts."), "quiet"));
    column->addWidget(buttons);
    buttons->button(QDialogButtonBox::Close)->setDefault(true);
    dialog.exec();
}

} // namespace kamuro
