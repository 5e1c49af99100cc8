#include "widgets/dialogs/import_review.h"

#include "core/model/show/names.h"
#include "core/schedule/schedule.h"
#include "core/text/shown_name.h"
#include "core/text/time_text.h"
#include "widgets/browsers/description_line.h"
#include "widgets/controls/controls.h"
#include "widgets/controls/theme.h"

#include "widgets/controls/waiting.h"
#include <QBoxLayout>
#include <QComboBox>
#include <QDialogButtonBox>
#include <QHeaderView>
#include <QKeyEvent>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QPushButton>
#include <QScrollBar>
#include <QSettings>
#include <QTableWidget>

namespace kamuro {
namespace {

constexpr auto meaningsKey = "import/meanings";
constexpr QSize reviewPicture{72, 54};
constexpr int warningLines = 5;

bool isCertain(const Reading& reading)
{
    return reading.ignored.isEmpty() && reading.guesses.isEmpty();
}

QString frameRateText(double rate)
{
    return ImportReview::tr("%1 frames a second").arg(QLocale().toString(rate));
}

} // namespace

ImportReview::ImportReview(QWidget* parent, const CueSheet& sheet, const QList<PresetRef>& known)
    : QDialog(parent), m_sheet(sheet), m_known(known), m_summary(makeLabel({}, "heading")),
      m_list(new QListWidget), m_warnings(new QPlainTextEdit)
{
    setWindowTitle(tr("Review the cue sheet"));
    const QVariantMap remembered = QSettings().value(meaningsKey).toMap();
    for (const auto& [text, meaning] : remembered.asKeyValueRange())
        m_meanings.insert(text, meaning.toString());
    m_summary->setObjectName("importSummary");
    m_summary->setWordWrap(true);
    m_list->setObjectName("importEffects");
    m_list->setAccessibleName(tr("Effects"));
    m_list->setIconSize(reviewPicture);
    m_list->setUniformItemSizes(true);
    m_list->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    m_warnings->setObjectName("importWarnings");
    m_warnings->setReadOnly(true);
    m_warnings->setAccessibleName(tr("Warnings"));
    m_warnings->setTabChangesFocus(true);
    m_warnings->setFixedHeight(fontMetrics().lineSpacing() * warningLines + 9);
    auto* buttons = new QDialogButtonBox(QDialogButtonBox::Cancel);
    m_open = buttons->addButton(tr("&Open the show"), QDialogButtonBox::AcceptRole);
    auto* column = new QVBoxLayout(this);
    for (QWidget* part : std::initializer_list<QWidget*>{m_summary, makeColumns(), makeTimesRow(), m_list,
                                                         makeMeaningRow(), m_warnings, buttons})
        column->addWidget(part, part == m_list ? 1 : 0);
    connect(buttons, &QDialogButtonBox::accepted, this, &ImportReview::accept);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);
    connect(m_list, &QListWidget::currentRowChanged, this, &ImportReview::showCurrent);
    connect(m_list, &QListWidget::itemDoubleClicked, m_meaning, qOverload<>(&QWidget::setFocus));
    connect(m_list->verticalScrollBar(), &QScrollBar::valueChanged, this, &ImportReview::showPictures);
    connect(m_list->verticalScrollBar(), &QScrollBar::rangeChanged, this, &ImportReview::showPictures);
    connect(&m_thumbnails, &Thumbnails::drawn, this, &ImportReview::showPictures);
    m_list->installEventFilter(this);
    resize(QSize(900, 680).boundedTo(roomForDialog(parent)));
    reread();
    m_list->setFocus();
}

void ImportReview::offerSheets(const QStringList& names, int current)
{
    if (names.size() < 2)
        return;
    auto* choice = new QComboBox;
    choice->setObjectName("workbookSheet");
    choice->setAccessibleName(tr("Sheet"));
    choice->addItems(names);
    choice->setCurrentIndex(current);
    filterFieldKeys(choice);
    connect(choice, &QComboBox::activated, this, [this](int index) {
        m_otherSheet = index;
        reject();
    });
    QLayout* row = m_frameRate->parentWidget()->layout();
    row->addWidget(makeLabel(tr("Sheet")));
    row->addWidget(choice);
}

QWidget* ImportReview::makeColumns()
{
    constexpr int examples = 2;
    auto* table = new QTableWidget(1 + examples, static_cast<int>(m_sheet.header.size()));
    table->setAccessibleName(tr("Columns"));
    table->setHorizontalHeaderLabels(m_sheet.header);
    table->verticalHeader()->hide();
    table->verticalHeader()->setDefaultSectionSize(fontMetrics().height() + 10);
    table->horizontalHeader()->setMinimumSectionSize(theme::letterWidth(font()) * 21);
    table->setEditTriggers(QAbstractItemView::NoEditTriggers);
    table->setSelectionMode(QAbstractItemView::NoSelection);
    table->setTabKeyNavigation(false);
    table->setWordWrap(false);
    table->horizontalHeader()->setSectionResizeMode(QHeaderView::Stretch);
    table->setFixedHeight(table->horizontalHeader()->sizeHint().height() + table->verticalHeader()->length() +
                          14);
    const QList<Column> kinds = columnKinds();
    QList<CueSheet::Row> cueRows = m_sheet.rows;
    cueRows.removeIf([](const CueSheet::Row& row) { return row.kind != CueSheet::Row::Kind::Cue; });
    int used = 0;
    for (int index = 0; index < m_sheet.header.size(); ++index) {
        auto* role = new QComboBox;
        role->setObjectName("columnRole");
        role->setAccessibleName(m_sheet.header[index]);
        filterFieldKeys(role);
        for (const Column kind : kinds)
            role->addItem(titleOf(kind));
        role->setCurrentIndex(static_cast<int>(kinds.indexOf(m_sheet.columns[index])));
        connect(role, &QComboBox::activated, this, [this, table, index, kinds](int chosen) {
            // Only an address can be in several columns.
            if (kinds[chosen] != Column::Address)
                std::ranges::replace(m_sheet.columns, kinds[chosen], Column::Unused);
            m_sheet.columns[index] = kinds[chosen];
            for (int other = 0; other < m_sheet.columns.size(); ++other)
                qobject_cast<QComboBox*>(table->cellWidget(0, other))
                    ->setCurrentIndex(static_cast<int>(kinds.indexOf(m_sheet.columns[other])));
            m_order.clear();
            reread();
        });
        table->setCellWidget(0, index, role);
        for (int row = 0; row < examples; ++row)
            table->setItem(1 + row, index, new QTableWidgetItem(cueRows.value(row).cells.value(index)));
        if (m_sheet.columns[index] != Column::Unused)
            table->horizontalHeader()->moveSection(table->horizontalHeader()->visualIndex(index), used++);
    }
    return table;
}

QWidget* ImportReview::makeTimesRow()
{
    using enum TimeFormat;
    const QList<std::pair<TimeFormat, QString>> formats{{Automatic, tr("As the sheet suggests")},
                                                        {Seconds, tr("Seconds, or minutes:seconds")},
                                                        {Milliseconds, tr("Milliseconds")},
                                                        {Minutes, tr("Minutes")},
                                                        {Frames, tr("Frames, or minutes:seconds:frames")},
                                                        {Clock, tr("Times of day")}};
    auto* format = new QComboBox;
    format->setObjectName("timeFormat");
    for (const auto& [kind, title] : formats)
        format->addItem(title);
    connect(format, &QComboBox::activated, this, [this, formats](int index) {
        m_timeChoice.format = formats[index].first;
        reread();
    });
    m_frameRate = new QComboBox;
    m_frameRate->setObjectName("frameRate");
    m_frameRate->setAccessibleName(tr("Frame rate"));
    for (const double rate : usualTimecodeRates)
        m_frameRate->addItem(frameRateText(rate), rate);
    connect(m_frameRate, &QComboBox::activated, this, [this] {
        m_timeChoice.frameRate = m_frameRate->currentData().toDouble();
        reread();
    });
    QLabel* label = makeLabel(tr("Read the times as"));
    format->setAccessibleName(label->text());
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->addWidget(label);
    for (QComboBox* choice : {format, m_frameRate}) {
        filterFieldKeys(choice);
        row->addWidget(choice);
    }
    row->addStretch();
    return row->parentWidget();
}

QWidget* ImportReview::makeMeaningRow()
{
    QStringList names = namesOf(m_known);
    names.removeDuplicates();
    names.sort();
    m_meaning = new DescriptionLine(names);
    m_meaning->setPlaceholderText(tr("Describe the selected effect, and press Return"));
    m_reading = makeLabel({}, "quiet");
    m_reading->setTextFormat(Qt::RichText);
    m_reading->setWordWrap(true);
    m_reading->setAlignment(Qt::AlignTop);
    m_reading->setFixedHeight(2 * fontMetrics().lineSpacing());
    auto* pick = new QComboBox;
    pick->setObjectName("pickPreset");
    pick->setAccessibleName(tr("Pick a preset"));
    pick->setPlaceholderText(tr("Or pick a preset"));
    pick->addItems(shownNames(names));
    connect(pick, &QComboBox::activated, this, [this, pick, names](int index) {
        pick->setCurrentIndex(-1);
        setMeaning(names.at(index));
    });
    connect(m_meaning, &QLineEdit::editingFinished, this, [this] {
        if (m_meaning->isModified())
            setMeaning(m_meaning->text());
    });
    auto* row = new QHBoxLayout(new QWidget);
    row->setContentsMargins({});
    row->addWidget(m_meaning, 1);
    row->addWidget(pick);
    return columnOf({row->parentWidget(), m_reading}, nullptr, {}, 4);
}

void ImportReview::setMeaning(const QString& meaning)
{
    if (m_list->currentRow() < 0)
        return;
    const QString key = nameKey(m_listed.at(m_list->currentRow()).text);
    if (meaning.trimmed().isEmpty())
        m_meanings.remove(key);
    else
        m_meanings.insert(key, meaning.simplified());
    reread();
}

void ImportReview::reread()
{
    m_imported = waitFor(isVisible() ? this : parentWidget(), tr("Reading the cue sheet…"),
                         std::bind_front(importSheet, m_sheet, m_known, m_meanings, m_timeChoice))
                     .value_or(cancelled());
    m_open->setEnabled(static_cast<bool>(m_imported));
    m_listed = m_imported ? m_imported->effects : QList<SheetEffect>();
    m_warnings->setPlainText(m_imported ? m_imported->warnings.mid(0, 2000).join(u'\n') : QString());
    m_warnings->setVisible(!m_warnings->toPlainText().isEmpty());
    const auto open = std::ranges::count(m_listed, false,
                                         [](const SheetEffect& effect) { return effect.reading.understood; });
    m_summary->setText(!m_imported
                           ? tr("Not ready: %1.").arg(m_imported.error().message)
                           : tr("Cues: %1. Positions: %2. Length: %3. Effects: %4. Still to describe: %5.")
                                 .arg(m_imported->show.cues.size())
                                 .arg(m_imported->show.positions.size())
                                 .arg(timeText(durationOf(m_imported->show), 0))
                                 .arg(m_listed.size())
                                 .arg(open));
    showFrameRate();
    fillList();
}

void ImportReview::showFrameRate()
{
    // A rate at which no row can be read must stay in view, to be changed again.
    const std::optional<double> rate = m_imported ? m_imported->frameRate : m_timeChoice.frameRate;
    m_frameRate->setVisible(rate.has_value());
    if (!rate)
        return;
    if (m_frameRate->findData(*rate) < 0)
        m_frameRate->addItem(frameRateText(*rate), *rate);
    m_frameRate->setCurrentIndex(m_frameRate->findData(*rate));
}

void ImportReview::fillList()
{
    QHash<QString, qsizetype> places;
    for (const QString& text : std::as_const(m_order))
        places.insert(text, places.size());
    std::ranges::stable_sort(m_listed, {}, [&](const SheetEffect& effect) {
        return std::tuple(places.value(effect.text), effect.reading.understood, isCertain(effect.reading),
                          -effect.cues);
    });
    m_order.clear();
    const QSignalBlocker quiet(m_list);
    const int current = std::max(0, m_list->currentRow());
    while (m_list->count() > m_listed.size())
        delete m_list->item(m_list->count() - 1);
    for (int row = 0; row < m_listed.size(); ++row) {
        const SheetEffect& effect = m_listed[row];
        m_order.append(effect.text);
        QListWidgetItem* item = row < m_list->count() ? m_list->item(row) : new QListWidgetItem(m_list);
        item->setText(QStringLiteral("%1 ×  %2%3\n%4")
                          .arg(effect.cues)
                          .arg(effect.reading.understood && effect.reading.guesses.isEmpty() ? "" : "≈ ",
                               effect.text.isEmpty() ? tr("(no description)") : effect.text,
                               effect.reading.inWords));
        const QColor understood = isCertain(effect.reading) ? theme::text : theme::accent;
        item->setForeground(effect.reading.understood ? understood : theme::danger);
        item->setSizeHint({0, reviewPicture.height() + 4});
    }
    m_list->setCurrentRow(std::min(current, m_list->count() - 1));
    showCurrent();
    showPictures();
}

void ImportReview::showPictures()
{
    const int first = std::max(0, m_list->indexAt({4, 4}).row());
    for (int row = first; row < std::min(m_list->count(), first + 2 + height() / reviewPicture.height());
         ++row)
        m_list->item(row)->setIcon(m_thumbnails.of(m_listed[row].reading.preset, reviewPicture * 2));
}

void ImportReview::showCurrent()
{
    const SheetEffect effect = m_listed.value(m_list->currentRow());
    m_meaning->setText(m_meanings.value(nameKey(effect.text)));
    m_reading->setText(readingMarkup(effect.reading));
}

bool ImportReview::eventFilter(QObject* /*watched*/, QEvent* event)
{
    // Typing in the list goes to the effect's description, and Return there does not close the dialog.
    const auto* key = event->type() == QEvent::KeyPress ? dynamic_cast<QKeyEvent*>(event) : nullptr;
    if (key == nullptr || key->text().isEmpty() || (!key->text().front().isPrint() && key->text() != u"\r"))
        return false;
    m_meaning->setFocus();
    m_meaning->selectAll();
    if (key->text() != u"\r")
        m_meaning->insert(key->text());
    return true;
}

void ImportReview::accept()
{
    if (m_meaning->isModified())
        setMeaning(m_meaning->text());
    QVariantMap remembered;
    for (const auto& [text, meaning] : m_meanings.asKeyValueRange()) {
        // The meaning of an empty description applies only to this sheet.
        if (!text.isEmpty())
            remembered.insert(text, meaning);
    }
    QSettings().setValue(meaningsKey, remembered);
    QDialog::accept();
}

} // namespace kamuro
